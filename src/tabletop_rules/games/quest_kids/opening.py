"""Setting up: the groups, the tiles and the treasure pile."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from tabletop_rules.core.chance import shuffled
from tabletop_rules.core.checks import check_seed, given_or_default
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.text import listed, shown
from tabletop_rules.games.quest_kids.holdings import read_holdings, with_treasure
from tabletop_rules.games.quest_kids.options import Options, allies_in_play, areas, checked, mode_of
from tabletop_rules.games.quest_kids.pieces import Position, Tile, in_tree_house
from tabletop_rules.games.quest_kids.reach import within_reach
from tabletop_rules.games.quest_kids.setups import Setup
from tabletop_rules.games.quest_kids.state import PLAIN_TURNS, Holding, State, Table


def new_game(
    players: int, *, seed: int, options: Options | None = None, setup: Setup | None = None
) -> State:
    """The first state: every tile is face down, and the first player is to flip."""
    players, options = checked(players, options)
    seed = check_seed(seed)
    setup = given_or_default("setup", setup, Setup)
    with Checker() as check:
        groups = _groups(check, options, setup, seed)
        holdings = read_holdings(check, players, options, setup)
        _check_layout(check, options, dict(setup.layout), holdings, groups)
    holdings, pile = with_treasure(options, holdings, setup.treasure, seed)
    tiles = lay_out(options, groups, holdings, dict(setup.layout), areas(options), seed, 1)
    table = laid_table(options, seed, groups, tiles, pile, holdings)
    turn = PLAIN_TURNS[options.first_player]
    return State(table, turn, (), within_reach(table, turn.seat))


def _groups(check: Checker, options: Options, setup: Setup, seed: int) -> tuple[str, ...]:
    """The groups that the options or the setup name, and then others by the seed."""
    box, needed = options.components._box, mode_of(options).groups
    tiles = [tile for _, tile in setup.layout] + [guy for won in setup.bad_guys for guy in won]
    named = {box.group_of[tile] for tile in tiles if tile in box.group_of}
    named.update(options.groups or ())
    if len(named) > needed:
        why = f"brings in {listed(sorted(named))}, but the {options.mode} mode has {needed} groups"
        check.fault("setup", why)
    others = [group for group in shuffled(box.groups, seed, 0) if group not in named]
    named.update(others[: max(needed - len(named), 0)])
    return tuple(group for group in box.groups if group in named)


def _unmatched(
    options: Options, groups: Iterable[str], holdings: Sequence[Holding]
) -> tuple[list[Tile], ...]:
    """The tiles still in the Tree House, in the Forest and by the River."""
    box = options.components._box
    won = {tile for each in holdings for tile in each.heroes + each.bad_guys}
    won.update(tile.ally for each in holdings for tile in each.allies)
    friends = [tile for tile in (*box.heroes, *allies_in_play(options)) if tile not in won]
    bad_guys = [guy.id for g in groups for guy in box.groups[g].bad_guys if guy.id not in won]
    return friends * 2, bad_guys, bad_guys


def _check_layout(
    check: Checker,
    options: Options,
    layout: Mapping[Position, Tile],
    holdings: Sequence[Holding],
    groups: Sequence[str],
) -> None:
    left = [Counter(tiles) for tiles in _unmatched(options, groups, holdings)]
    if not any(left):
        check.fault("setup", "leaves no tile on the table")
    area_of = {position: n for n, area in enumerate(areas(options)) for position in area}
    characters = options.components._box.tile_names
    for position, tile in layout.items():
        where = f"setup.layout.{position}"
        if position not in area_of:
            check.fault(where, "is not a place in this game")
        elif left[area_of[position]][tile]:
            left[area_of[position]][tile] -= 1
        elif check.known(where, tile, characters, "a character") in characters:
            area = ("Tree House", "Forest", "River")[area_of[position]]
            check.fault(where, f"there is no {area} tile of {shown(tile)} left to place")


def lay_out(
    options: Options,
    groups: Iterable[str],
    holdings: Sequence[Holding],
    fixed: Mapping[Position, Tile],
    places: Iterable[Sequence[Position]],
    seed: int,
    counter: int,
) -> dict[Position, Tile]:
    """The `fixed` tiles, and the rest shuffled onto the first free places of each area."""
    layout = dict(fixed)
    for n, (area, tiles) in enumerate(
        zip(places, _unmatched(options, groups, holdings), strict=True)
    ):
        loose = Counter(tiles) - Counter(fixed[position] for position in area if position in fixed)
        free = [position for position in area if position not in fixed]
        layout.update(
            zip(free, shuffled(sorted(loose.elements()), seed, counter + n), strict=False)
        )
    return layout


def laid_table(
    options: Options,
    seed: int,
    groups: tuple[str, ...],
    tiles: Mapping[Position, Tile],
    pile: tuple[str, ...],
    holdings: tuple[Holding, ...],
) -> Table:
    positions = options.components._box.place
    return Table(
        options,
        seed,
        groups,
        layout=tuple(map(tiles.get, positions)),
        tree_house=tuple(at for at in positions if at in tiles and in_tree_house(at)),
        adventure=tuple(at for at in positions if at in tiles and not in_tree_house(at)),
        pile=pile,
        holdings=holdings,
    )
