"""Laying out the tiles and the treasure, for a new game or for a sample."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple

import attrs

from tabletop_rules.core.chance import shuffled

from .options import Options, allies_in_play, tokens_in_play
from .pairs import treasure_for
from .pieces import Tile
from .places import Areas, Position, Positions, turn_area
from .state import Holding, Holdings, Table

# The counter of each shuffle. A saved game replays by them, so they never change.
GROUPS_SHUFFLE: Final = 0
TILE_SHUFFLES: Final = Areas(tree_house=1, forest=2, river=3)
PILE_SHUFFLE: Final = 4


class Winnings(NamedTuple):
    """What is off the table: with the seats, or in the pile."""

    holdings: tuple[Holding, ...]
    pile: tuple[str, ...]


def with_all_tokens(named: Winnings, options: Options, seed: int) -> Winnings:
    """Shuffle the tokens that were not named, pay the seats their due, and pile up the rest."""
    placed = {*named.pile, *(token for holding in named.holdings for token in holding.tokens)}
    rest = shuffled((t for t in tokens_in_play(options) if t not in placed), seed, PILE_SHUFFLE)
    paid = []
    for holding in named.holdings:
        due = treasure_for(holding.bad_guys, options.components.box) - len(holding.tokens)
        paid.append(attrs.evolve(holding, tokens=holding.tokens + rest[:due]))
        rest = rest[due:]
    return Winnings(holdings=tuple(paid), pile=named.pile + rest)


def unmatched_tiles(
    options: Options, groups: Iterable[str], holdings: Holdings
) -> Areas[Counter[Tile]]:
    """The tiles still on the table: both of a hero or ally in one area, a bad guy's in two."""
    box = options.components.box
    won = {tile for each in holdings for tile in each.heroes + each.bad_guys}
    won.update(tile.ally for each in holdings for tile in each.allies)
    friends = [tile for tile in (*box.heroes, *allies_in_play(options)) if tile not in won]
    bad_guys = [guy.id for g in groups for guy in box.groups[g].bad_guys if guy.id not in won]
    return Areas(tree_house=Counter(friends * 2), forest=Counter(bad_guys), river=Counter(bad_guys))


def lay_out(
    tiles: Areas[Counter[Tile]],
    *,
    places: Areas[Positions],
    fixed: Mapping[Position, Tile],
    seed: int,
    counters: Areas[int],
) -> dict[Position, Tile]:
    """The `fixed` tiles, and the rest shuffled onto the first free places of each area."""
    layout = dict(fixed)
    for area, its_tiles, counter in zip(places, tiles, counters, strict=True):
        loose = its_tiles.copy()
        loose.subtract([fixed[position] for position in area if position in fixed])
        free = [position for position in area if position not in fixed]
        layout.update(zip(free, shuffled(sorted(loose.elements()), seed, counter), strict=False))
    return layout


def table_with(
    layout: Mapping[Position, Tile],
    *,
    options: Options,
    seed: int,
    groups: tuple[str, ...],
    winnings: Winnings,
) -> Table:
    places = options.components.box.place
    occupied = [position for position in places if position in layout]
    return Table(
        options=options,
        seed=seed,
        groups=groups,
        layout=tuple(map(layout.get, places)),
        tree_house=tuple([at for at in occupied if turn_area(at) == "tree_house"]),
        adventure=tuple([at for at in occupied if turn_area(at) == "adventure"]),
        pile=winnings.pile,
        holdings=winnings.holdings,
    )
