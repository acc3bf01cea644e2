"""Stars, and who wins."""

from collections.abc import Collection

from tabletop_rules.core.faults import Checker
from tabletop_rules.core.phrases import Phrase
from tabletop_rules.core.protocol import Outcome
from tabletop_rules.core.seats import highest, places
from tabletop_rules.games.quest_kids import prompts
from tabletop_rules.games.quest_kids.box import Box
from tabletop_rules.games.quest_kids.state import Holding, State, box_of, check_state, to_move


def token_stars(holding: Holding, box: Box) -> tuple[int, ...]:
    """What each token is worth: its hero value replaces the normal one."""
    tokens = [box.tokens[token] for token in holding.tokens]
    return tuple([t.hero_stars if t.hero in holding.heroes else t.stars for t in tokens])


def _stars(holding: Holding, box: Box) -> int:
    heroes = sum([box.heroes[hero].stars for hero in holding.heroes])
    allies = sum([box.allies[tile.ally].stars for tile in holding.allies if tile.starred])
    return heroes + allies + sum(token_stars(holding, box))


def score(state: State) -> tuple[int, ...]:
    """Each seat's stars, from heroes, starred allies and tokens."""
    check_state(state)
    box = box_of(state.table)
    return tuple([_stars(holding, box) for holding in state.table.holdings])


def leaders(state: State) -> frozenset[int]:
    """The seats with the most stars."""
    return highest(score(state))


def ranks(state: State) -> tuple[int, ...]:
    """Each seat's place, from 1. There is no tie-break."""
    return places(score(state))


def verdict(state: State, seats: Collection[int]) -> Phrase:
    """Who among these seats wins, and why."""
    stars = score(state)
    with Checker() as check:
        given = check.each("seats", seats, len(stars))
        seats = [check.number(where, seat, 0, len(stars) - 1) for where, seat in given]
    return prompts.verdict({seat: stars[seat] for seat in seats}, players=len(stars))


def outcome(state: State) -> Outcome | None:
    """The result, once the last pair is taken and any gift is given."""
    if to_move(state) is not None:
        return None
    return Outcome(leaders(state), "all_matched", why=prompts.ending(score(state)))
