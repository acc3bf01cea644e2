"""What a `Setup` says that the seats have already won."""

from collections.abc import Sequence
from typing import NamedTuple

import attrs

from tabletop_rules.core.chance import shuffled
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.text import shown
from tabletop_rules.games.quest_kids import shuffles
from tabletop_rules.games.quest_kids.box import Box
from tabletop_rules.games.quest_kids.names import Names
from tabletop_rules.games.quest_kids.options import Options, allies_in_play, tokens_in_play
from tabletop_rules.games.quest_kids.pairs import may_receive_gift, treasure_for
from tabletop_rules.games.quest_kids.reach import may_adventure, may_recruit
from tabletop_rules.games.quest_kids.setups import NO_SETUP, Setup
from tabletop_rules.games.quest_kids.state import AllyTile, Holding, Holdings


class Winnings(NamedTuple):
    """What is off the table: with the seats, or in the pile."""

    holdings: tuple[Holding, ...]
    pile: tuple[str, ...]


def read_winnings(check: Checker, players: int, options: Options, setup: Setup) -> Winnings:
    """All that the setup names, with a fault for whatever play could not have led to."""
    if setup == NO_SETUP:  # As in nearly every game.
        return Winnings(holdings=(Holding(),) * players, pile=())
    box = options.components.box
    ally_names = Names.of(allies_in_play(options), "an ally in this game")
    token_names = Names(tokens_in_play(options), box.token_name, "a token in this game")

    def by_seat(field: str, names: Names) -> list[dict[str, str]]:
        lists = check.seated(f"setup.{field}", getattr(setup, field), players, ())
        return [names.read_all(check, f"setup.{field}[{n}]", ids) for n, ids in enumerate(lists)]

    def distinct(lists: Sequence[dict[str, str]]) -> list[tuple[str, ...]]:
        check.distinct(entry for by_path in lists for entry in by_path.items())
        return [tuple(by_path.values()) for by_path in lists]

    heroes = distinct(by_seat("heroes", Names.of(box.heroes, "a hero")))
    allies = _ally_tiles(
        check,
        box,
        found=distinct(by_seat("allies", ally_names)),
        gifts=distinct(by_seat("gifts", ally_names)),
        used=check.seated("setup.used", setup.used, players, ()),
    )
    bad_guys = distinct(by_seat("bad_guys", Names.of(box.bad_guys, "a bad guy")))
    held = by_seat("tokens", token_names)
    *tokens, top = distinct([*held, token_names.read_all(check, "setup.treasure", setup.treasure)])
    holdings = tuple(
        Holding(heroes=heroes[n], allies=allies[n], bad_guys=bad_guys[n], tokens=tokens[n])
        for n in range(players)
    )
    if not check.faults:
        check_earned(check, "setup", holdings, box)
        if sum(treasure_for(won, box) for won in bad_guys) > len(token_names.ids) - len(top):
            check.fault("setup.treasure", "leaves too few tokens for the bad guys already won")
    return Winnings(holdings, pile=top)


def _ally_tiles(
    check: Checker,
    box: Box,
    *,
    found: Sequence[tuple[str, ...]],
    gifts: Sequence[tuple[str, ...]],
    used: Sequence[tuple[str, ...]],
) -> list[tuple[AllyTile, ...]]:
    players = len(found)
    finder = {ally: seat for seat, allies in enumerate(found) for ally in allies}
    receiver = {ally: (seat + 1) % players for ally, seat in finder.items()}
    for seat, allies in enumerate(gifts):
        for ally in allies:
            if not (
                ally in finder and may_receive_gift(seat, finder=finder[ally], players=players)
            ):
                why = f"{shown(ally)} must be among the allies of another seat"
                check.fault(f"setup.gifts[{seat}]", why)
            receiver[ally] = seat
    tiles = []
    for seat, words in enumerate(used):
        held = [*found[seat], *(ally for ally, to in receiver.items() if to == seat)]
        names = Names.of(
            {a: box.allies[a] for a in held if a in box.allies}, "an ally of this seat"
        )
        spent = names.read_all(check, f"setup.used[{seat}]", words).values()
        tiles.append(tuple(AllyTile(a, starred=a in found[seat], used=a in spent) for a in held))
    return tiles


def check_earned(check: Checker, where: str, holdings: Holdings, box: Box) -> None:
    """The gate, the hero requirement and the treasure icons limit what a seat can have won."""
    for seat, holding in enumerate(holdings):
        if len(holding.heroes) > 1 and not may_recruit(holdings, seat):
            check.fault(f"{where}.heroes[{seat}]", "has a second hero before everyone has a first")
        if holding.bad_guys and not may_adventure(holding):
            check.fault(f"{where}.bad_guys[{seat}]", "cannot be won without a hero")
        if len(holding.tokens) > (icons := treasure_for(holding.bad_guys, box)):
            why = f"has {len(holding.tokens)}, but this seat's bad_guys bring {icons}"
            check.fault(f"{where}.tokens[{seat}]", why)


def with_all_tokens(named: Winnings, options: Options, seed: int) -> Winnings:
    """Shuffle the tokens that were not named, pay the seats their due, and pile up the rest."""
    placed = {*named.pile, *(token for holding in named.holdings for token in holding.tokens)}
    rest = shuffled((t for t in tokens_in_play(options) if t not in placed), seed, shuffles.PILE)
    paid = []
    for holding in named.holdings:
        due = treasure_for(holding.bad_guys, options.components.box) - len(holding.tokens)
        paid.append(attrs.evolve(holding, tokens=holding.tokens + rest[:due]))
        rest = rest[due:]
    return Winnings(holdings=tuple(paid), pile=named.pile + rest)
