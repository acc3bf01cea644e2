"""The little that the heuristic needs to know, from a view or straight from a state."""

from typing import Final

import attrs

from tabletop_rules.core.constructors import quick_constructor

from ..box import Box
from ..pieces import Tile
from ..places import Position, Positions
from ..state import Holdings, State
from ..turns import flips_left
from ..views import View


@attrs.frozen
class Sight:
    """What the seat to move knows."""

    seat: int
    box: Box
    holdings: Holdings
    flipped: Positions
    last_flip: bool
    showing: list[Tile]
    known: dict[Position, Tile]
    """The face-down tiles that come to mind."""


_make_sight: Final = quick_constructor(Sight)


def sight_of(view: View) -> Sight:
    assert view.seat is not None
    seen = view.recall.tiles if view.recall else ()
    return Sight(
        seat=view.seat,
        box=view.options.components.box,
        holdings=view.holdings,
        flipped=view.flipped,
        last_flip=view.flips_left == 1,
        showing=[tile for _, tile in view.face_up],
        known={at: tile for at, tile in seen + view.peeked if at not in view.flipped},
    )


def sight_in(state: State) -> Sight:
    """The same as the sight of the mover's view, several times sooner."""
    table, seat, flipped = state.table, state.turn.seat, state.flipped
    box, layout, seen = table.options.components.box, table.layout, table.seen
    if table.peeks:
        seen = seen.union([at for peeker, at in table.peeks if peeker == seat])
    place = box.place
    return _make_sight(
        seat,
        box,
        table.holdings,
        flipped,
        flips_left(state) == 1,
        [tile for at in flipped if (tile := layout[place[at]])],
        {
            at: tile
            for at in table.tree_house + table.adventure
            if at in seen and at not in flipped and (tile := layout[place[at]])
        },
    )
