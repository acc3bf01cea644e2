"""What one seat can see, and what it could remember."""

from typing import Final

import attrs

from tabletop_rules.core.areas import Area
from tabletop_rules.core.checks import check_seat
from tabletop_rules.core.constructors import quick_constructor
from tabletop_rules.core.phrases import piece_name, say

from .options import places_in_play, tree_house_columns
from .reach import gate_open
from .scoring import score, token_stars
from .seen import Recall, Seen
from .state import (
    State,
    box_of,
    face_down,
    face_up,
    phase,
    tile_at,
    tiles_at,
    to_move,
)
from .turns import flips_left
from .words.areas import areas_for
from .words.legend import legend_of
from .words.prompts import prompt_for


@attrs.frozen(kw_only=True)
class View(Seen):
    """The table as one seat sees it. A place in neither `face_down` nor `face_up` is empty."""

    def prompt(self) -> str:
        """What is due now, and what it means."""
        return prompt_for(self)

    def areas(self) -> tuple[Area, ...]:
        """The table, for `describe`."""
        return tuple(areas_for(self))

    def allies_with(self, power: str) -> list[str]:
        """The names by which a player may ask for a power."""
        allies = self.options.components.box.allies
        return [self.label_of(ally.id) for ally in allies.values() if ally.power == power]

    def label_of(self, piece: str) -> str:
        """How the label of a move names an ally or a token."""
        box = self.options.components.box
        if piece in box.allies:
            return piece_name(box.allies[piece].name)
        if piece not in box.tokens:
            return piece
        name = box.token_name(piece)
        ambiguous = box.token_names.has_namesake(piece)
        return say("{name} ({id})", name=name, id=piece) if ambiguous else name


_make_view: Final = quick_constructor(View)


def view(state: State, seat: int | None, *, recall: bool = False) -> View:
    """What a seat sees now; `None` is a spectator. `recall` adds the tiles seen before."""
    table, turn, box = state.table, state.turn, box_of(state.table)
    seat = check_seat(seat, len(table.holdings))
    places = places_in_play(table.options)
    peeked = tiles_at(table, turn.peeked)
    return _make_view(
        seat=seat,
        to_move=to_move(state),
        phase=phase(state),
        scores=score(state),
        options=table.options,
        groups=table.groups,
        tree_house=places.tree_house,
        tree_house_columns=tree_house_columns(table.options),
        forest=places.forest,
        river=places.river,
        face_down=face_down(state),
        face_up=face_up(state),
        flipped=state.flipped,
        flips_left=flips_left(state),
        peeked_at=tuple([position for position, _ in peeked]),
        peeked=peeked if seat == turn.seat else (),
        holdings=table.holdings,
        token_stars=tuple([token_stars(holding, box) for holding in table.holdings]),
        pile_size=len(table.pile),
        gate_open=gate_open(table.holdings),
        gift=turn.gift,
        extra_flip_used=turn.extra_flip_used,
        extra_turns=turn.extra_turns,
        legend=legend_of(box),
        recall=_recall(state, seat) if recall else None,
    )


def _recall(state: State, seat: int | None) -> Recall:
    table = state.table
    on_table = table.tree_house + table.adventure
    by_all = table.seen.union(state.flipped)
    by_seat = by_all.union(at for peeker, at in table.peeks if peeker == seat)
    return Recall(
        tiles=tiles_at(table, tuple([position for position in on_table if position in by_seat])),
        seen_by_all=tuple([position for position in on_table if position in by_all]),
        peeks=tuple([(peeker, at) for peeker, at in table.peeks if tile_at(table, at)]),
    )
