"""Setting up: a chosen start, the groups, the tiles and the treasure pile."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from functools import partial
from typing import Final, TypeAlias, cast

import attrs

from tabletop_rules.core.chance import shuffled
from tabletop_rules.core.checks import check_seed, given_or_default
from tabletop_rules.core.faults import BySeat, Checker, set_frozen, split
from tabletop_rules.core.names import PieceNames, without_joiners
from tabletop_rules.core.text import listed, shown

from .box import Box
from .components import MAX_PIECES
from .layout import (
    GROUPS_SHUFFLE,
    TILE_SHUFFLES,
    Winnings,
    lay_out,
    table_with,
    unmatched_tiles,
    with_all_tokens,
)
from .options import (
    Options,
    allies_in_play,
    check_players_and_options,
    mode_of,
    places_in_play,
    tokens_in_play,
)
from .pairs import may_receive_gift, treasure_for
from .pieces import Tile
from .places import Areas, Position, all_places, for_area_of, read_position, table_order
from .reach import may_adventure, may_recruit
from .state import PLAIN_TURNS, AllyTile, Holding, Holdings, State
from .turns import start_turn

Ids: TypeAlias = str | Sequence[str]
"""A list of ids or printed names, or one text such as `"mason priya"`."""

_BySeat: TypeAlias = tuple[tuple[str, ...], ...]


@attrs.frozen(init=False)
class Setup:
    """A chosen start. `layout` places tiles, and `treasure` is the top of the pile, top first.

    The rest is what each seat has won. `allies` are starred tiles; each one's other tile is in
    `gifts`, or else with the next seat. `used` names a seat's spent allies. A seat has a token
    for each treasure icon of its `bad_guys`: those in `tokens`, and others by the seed.
    """

    layout: tuple[tuple[Position, Tile], ...] = ()
    treasure: tuple[str, ...] = ()
    heroes: _BySeat = ()
    allies: _BySeat = ()
    gifts: _BySeat = ()
    used: _BySeat = ()
    bad_guys: _BySeat = ()
    tokens: _BySeat = ()

    def __init__(
        self,
        *,
        layout: Mapping[Position, Tile] | Sequence[tuple[Position, Tile]] = (),
        treasure: Ids = (),
        heroes: BySeat[Ids | Set[str]] = (),
        allies: BySeat[Ids | Set[str]] = (),
        gifts: BySeat[Ids | Set[str]] = (),
        used: BySeat[Ids | Set[str]] = (),
        bad_guys: BySeat[Ids | Set[str]] = (),
        tokens: BySeat[Ids | Set[str]] = (),
    ) -> None:
        with Checker() as check:
            ids = partial(_read_ids, check)
            set_frozen(
                self,
                layout=_read_layout(check, layout),
                treasure=ids("treasure", treasure, ordered=True),
                heroes=check.by_seat("heroes", heroes, ids, ()),
                allies=check.by_seat("allies", allies, ids, ()),
                gifts=check.by_seat("gifts", gifts, ids, ()),
                used=check.by_seat("used", used, ids, ()),
                bad_guys=check.by_seat("bad_guys", bad_guys, ids, ()),
                tokens=check.by_seat("tokens", tokens, ids, ()),
            )


def _read_ids(check: Checker, where: str, given: object, ordered: bool = False) -> tuple[str, ...]:
    if isinstance(given, str):
        given = without_joiners(cast(list[str], split(given)))
    return check.ids(where, given, MAX_PIECES, ordered=ordered)


def _read_layout(check: Checker, given: object) -> tuple[tuple[Position, Tile], ...]:
    layout: dict[Position, Tile] = {}
    pairs = list(given.items()) if isinstance(given, Mapping) else given
    for where, pair in check.each("layout", pairs, MAX_PIECES):
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            check.fault(where, f"must be a position and a character, not {shown(pair)}")
        elif position := check.parsed(where, pair[0], read_position):
            if position in layout:
                check.fault(where, f"{position} is given twice")
            layout[position] = check.id(where, pair[1])
    return tuple((position, layout[position]) for position in sorted(layout, key=table_order))


NO_SETUP: Final = Setup()

_AREA_NAMES: Final = Areas(tree_house="Tree House", forest="Forest", river="River")


def new_game(
    players: int, *, seed: int, options: Options | None = None, setup: Setup | None = None
) -> State:
    """The first state: every tile is face down, and the first player is to flip."""
    players, options = check_players_and_options(players, options)
    seed = check_seed(seed)
    setup = NO_SETUP if setup is None else given_or_default("setup", setup, Setup)
    names = PieceNames.of(options.components.box.characters, "a character")
    fixed = {position: names.resolve(tile) for position, tile in setup.layout}
    with Checker() as check:
        named = _read_winnings(check, players, options, setup)
        beaten = [guy for holding in named.holdings for guy in holding.bad_guys]
        groups = _groups(check, options, [*fixed.values(), *beaten], seed)
        tiles = unmatched_tiles(options, groups, named.holdings)
        _check_layout(check, options, fixed, tiles, names)
    places = places_in_play(options)
    table = table_with(
        lay_out(tiles, places=places, fixed=fixed, seed=seed, counters=TILE_SHUFFLES),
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
    others = [group for group in shuffled(box.groups, seed, GROUPS_SHUFFLE) if group not in named]
    named.update(others[: max(needed - len(named), 0)])
    return tuple(group for group in box.groups if group in named)


def _check_layout(
    check: Checker,
    options: Options,
    fixed: Mapping[Position, Tile],
    tiles: Areas[Counter[Tile]],
    names: PieceNames,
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


def _read_winnings(check: Checker, players: int, options: Options, setup: Setup) -> Winnings:
    """All that the setup names, with a fault for whatever play could not have led to."""
    if setup == NO_SETUP:  # As in nearly every game.
        return Winnings(holdings=(Holding(),) * players, pile=())
    box = options.components.box
    ally_names = PieceNames.of(allies_in_play(options), "an ally in this game")
    token_names = PieceNames(tokens_in_play(options), box.token_name, "a token in this game")

    def by_seat(field: str, names: PieceNames) -> list[dict[str, str]]:
        lists = check.seated(f"setup.{field}", getattr(setup, field), players, ())
        return [names.read_all(check, f"setup.{field}[{n}]", ids) for n, ids in enumerate(lists)]

    def distinct(lists: Sequence[dict[str, str]]) -> list[tuple[str, ...]]:
        check.distinct(entry for by_path in lists for entry in by_path.items())
        return [tuple(by_path.values()) for by_path in lists]

    heroes = distinct(by_seat("heroes", PieceNames.of(box.heroes, "a hero")))
    allies = _ally_tiles(
        check,
        box,
        found=distinct(by_seat("allies", ally_names)),
        gifts=distinct(by_seat("gifts", ally_names)),
        used=check.seated("setup.used", setup.used, players, ()),
    )
    bad_guys = distinct(by_seat("bad_guys", PieceNames.of(box.bad_guys, "a bad guy")))
    held = by_seat("tokens", token_names)
    *tokens, top = distinct([*held, token_names.read_all(check, "setup.treasure", setup.treasure)])
    holdings = tuple(
        Holding(heroes=heroes[n], allies=allies[n], bad_guys=bad_guys[n], tokens=tokens[n])
        for n in range(players)
    )
    if not check.faults:
        _check_earned(check, holdings, box)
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
            if ally not in finder or not may_receive_gift(seat, finder=finder[ally]):
                why = f"{shown(ally)} must be among the allies of another seat"
                check.fault(f"setup.gifts[{seat}]", why)
            receiver[ally] = seat
    tiles = []
    for seat, words in enumerate(used):
        held = [*found[seat], *(ally for ally, to in receiver.items() if to == seat)]
        names = PieceNames.of(
            {a: box.allies[a] for a in held if a in box.allies}, "an ally of this seat"
        )
        spent = names.read_all(check, f"setup.used[{seat}]", words).values()
        tiles.append(tuple(AllyTile(a, starred=a in found[seat], used=a in spent) for a in held))
    return tiles


def _check_earned(check: Checker, holdings: Holdings, box: Box) -> None:
    """The gate, the hero requirement and the treasure icons limit what a seat can have won."""
    for seat, holding in enumerate(holdings):
        if len(holding.heroes) > 1 and not may_recruit(holdings, seat):
            check.fault(f"setup.heroes[{seat}]", "has a second hero before everyone has a first")
        if holding.bad_guys and not may_adventure(holding):
            check.fault(f"setup.bad_guys[{seat}]", "cannot be won without a hero")
        if len(holding.tokens) > (icons := treasure_for(holding.bad_guys, box)):
            why = f"has {len(holding.tokens)}, but this seat's bad_guys bring {icons}"
            check.fault(f"setup.tokens[{seat}]", why)
