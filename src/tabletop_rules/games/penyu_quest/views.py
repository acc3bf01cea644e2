"""What one seat can see, and what it could remember."""

from typing import Final

import attrs

from tabletop_rules.core.areas import Area
from tabletop_rules.core.checks import check_seat
from tabletop_rules.core.constructors import quick_constructor

from .scoring import score
from .seen import Recall, Seen
from .state import State, box_of, to_move
from .words.areas import areas_for
from .words.prompts import prompt_for


@attrs.frozen(kw_only=True)
class View(Seen):
    """The table as one seat sees it. `turn` differs from `to_move` in a forced discard."""

    def prompt(self) -> str:
        """What is due now and what it means, told to this seat."""
        return prompt_for(self)

    def areas(self) -> tuple[Area, ...]:
        """The table, for `describe`."""
        return tuple(areas_for(self))


_make_view: Final = quick_constructor(View)


def view(state: State, seat: int | None, *, recall: bool = False) -> View:
    """What a seat sees now; `None` is a spectator. `recall` adds where seen cards went."""
    seat = check_seat(seat, len(state.hands))
    table, turn = state.table, state.turn
    return _make_view(
        seat=seat,
        to_move=to_move(state),
        phase=turn.phase,
        scores=score(state),
        options=table.options,
        turn=None if table.ended else turn.seat,
        hand=() if seat is None else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        deck_size=len(state.deck),
        discard=state.discard,
        permanent_discard=state.permanent,
        face_up=tuple([journey.cards for journey in table.journeys]),
        face_up_points=tuple([journey.points for journey in table.journeys]),
        claim=turn.claim,
        action=turn.action,
        actions_left=turn.actions_left,
        discards_due=turn.discards_due,
        delays=state.delays,
        rounds_played=state.rounds,
        reshuffles=table.reshuffles,
        ended=table.ended,
        legend=box_of(table).legend,
        recall=_recall(state, seat) if recall else None,
    )


def _recall(state: State, seat: int | None) -> Recall:
    last = state.table.last_reshuffle
    return Recall(
        known=state.known,
        reshuffled=last.cards if last else None,
        drawn=last.drawn[seat] if last and seat is not None else (),
    )
