"""Setting up: the groups, the tiles and the treasure pile."""

from collections import Counter
from collections.abc import Mapping
from typing import Final

from tabletop_rules.core.chance import shuffled
from tabletop_rules.core.checks import check_seed, given_or_default
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.text import listed, shown
from tabletop_rules.games.quest_kids import shuffles
from tabletop_rules.games.quest_kids.holdings import read_winnings, with_all_tokens
from tabletop_rules.games.quest_kids.layout import lay_out, table_with, unmatched_tiles
from tabletop_rules.games.quest_kids.names import Names
from tabletop_rules.games.quest_kids.options import (
    Options,
    check_players_and_options,
    mode_of,
    places_in_play,
)
from tabletop_rules.games.quest_kids.pieces import Tile
from tabletop_rules.games.quest_kids.places import Areas, Position, all_places, for_area_of
from tabletop_rules.games.quest_kids.setups import NO_SETUP, Setup
from tabletop_rules.games.quest_kids.state import PLAIN_TURNS, State
from tabletop_rules.games.quest_kids.turns import start_turn

_AREA_NAMES: Final = Areas(tree_house="Tree House", forest="Forest", river="River")


def new_game(
    players: int, *, seed: int, options: Options | None = None, setup: Setup | None = None
) -> State:
    """The first state: every tile is face down, and the first player is to flip."""
    players, options = check_players_and_options(players, options)
    seed = check_seed(seed)
    setup = NO_SETUP if setup is None else given_or_default("setup", setup, Setup)
    names = Names.of(options.components.box.characters, "a character")
    fixed = {position: names.resolve(tile) for position, tile in setup.layout}
    with Checker() as check:
        named = read_winnings(check, players, options, setup)
        beaten = [guy for holding in named.holdings for guy in holding.bad_guys]
        groups = _groups(check, options, [*fixed.values(), *beaten], seed)
        tiles = unmatched_tiles(options, groups, named.holdings)
        _check_layout(check, options, fixed, tiles, names)
    places = places_in_play(options)
    table = table_with(
        lay_out(tiles, places=places, fixed=fixed, seed=seed, counters=shuffles.TILES),
        options=options,
        seed=seed,
        groups=groups,
        winnings=with_all_tokens(named, options, seed),
    )
    return start_turn(table, PLAIN_TURNS[options.first_player])


def _groups(check: Checker, options: Options, tiles: list[Tile], seed: int) -> tuple[str, ...]:
    """The groups that the options name or the tiles belong to, and then others by the seed."""
    box, needed = options.components.box, mode_of(options).groups
    named = {box.group_of[tile] for tile in tiles if tile in box.group_of}
    named.update(options.groups or ())
    if len(named) > needed:
        why = f"brings in {listed(sorted(named))}, but the {options.mode} mode has {needed} groups"
        check.fault("setup", why)
    others = [group for group in shuffled(box.groups, seed, shuffles.GROUPS) if group not in named]
    named.update(others[: max(needed - len(named), 0)])
    return tuple(group for group in box.groups if group in named)


def _check_layout(
    check: Checker,
    options: Options,
    fixed: Mapping[Position, Tile],
    tiles: Areas[Counter[Tile]],
    names: Names,
) -> None:
    if not any(tiles):
        check.fault("setup", "leaves no tile on the table")
    if not fixed:
        return
    places = set(all_places(places_in_play(options)))
    unplaced = Areas(*map(Counter, tiles))
    for position, tile in fixed.items():
        where, left = f"setup.layout.{position}", for_area_of(position, unplaced)
        if position not in places:
            check.fault(where, "is not a place in this game")
        elif left[tile]:
            left[tile] -= 1
        elif names.read(check, where, tile) in names.ids:
            area = for_area_of(position, _AREA_NAMES)
            check.fault(where, f"there is no {area} tile of {shown(tile)} left to place")
