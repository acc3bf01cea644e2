"""`Setup`: a chosen starting position, as given. `new_game` checks it against the options."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Final, TypeAlias, cast

import attrs

from tabletop_rules.core.errors import NotationError
from tabletop_rules.core.faults import BySeat, Checker, set_frozen, split
from tabletop_rules.core.text import shown
from tabletop_rules.games.quest_kids.components import MAX_PIECES
from tabletop_rules.games.quest_kids.names import without_joiners
from tabletop_rules.games.quest_kids.pieces import Tile
from tabletop_rules.games.quest_kids.places import Position, read_position, table_order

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
        heroes: BySeat[Ids] = (),
        allies: BySeat[Ids] = (),
        gifts: BySeat[Ids] = (),
        used: BySeat[Ids] = (),
        bad_guys: BySeat[Ids] = (),
        tokens: BySeat[Ids] = (),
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
            continue
        try:
            position = read_position(pair[0])
        except NotationError as error:
            check.fault(where, str(error))
            continue
        if position in layout:
            check.fault(where, f"{position} is given twice")
        layout[position] = check.id(where, pair[1])
    return tuple((position, layout[position]) for position in sorted(layout, key=table_order))


NO_SETUP: Final = Setup()
