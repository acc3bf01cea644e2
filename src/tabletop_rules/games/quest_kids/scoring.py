"""Stars, and who wins."""

from collections.abc import Collection

from tabletop_rules.core.phrases import sentences
from tabletop_rules.core.protocol import Outcome
from tabletop_rules.core.seats import check_contenders, highest, highest_among, places

from .box import Box
from .state import Holding, State, box_of, to_move
from .words.verdicts import ending_text, verdict_text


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
    box = box_of(state.table)
    return tuple([_stars(holding, box) for holding in state.table.holdings])


def leaders(state: State) -> frozenset[int]:
    """The seats with the most stars."""
    return highest(score(state))


def ranks(state: State) -> tuple[int, ...]:
    """Each seat's place, from 1. There is no tie-break."""
    return places(score(state))


def verdict(state: State, seats: Collection[int]) -> str:
    """Who among these seats wins, and why."""
    stars = score(state)
    seats = check_contenders(seats, len(stars))
    winners = highest_among(stars, seats)
    return verdict_text(winners, stars[winners[0]], some_left=len(seats) < len(stars))


def outcome(state: State) -> Outcome | None:
    """The result, once the last pair is taken and any gift is given."""
    if to_move(state) is not None:
        return None
    why = sentences(ending_text(), verdict(state, range(len(state.table.holdings))))
    return Outcome(leaders(state), "all_matched", why=why)
