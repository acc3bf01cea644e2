"""The end of an action and of a turn."""

from typing import Final

import attrs

from tabletop_rules.core.seats import replaced

from .draft import Draft
from .endings import chosen_ending, is_exhausted
from .options import INFO
from .pieces import HAND_SIZE
from .state import Reason, make_turn

TO_DRAW: Final = tuple(make_turn(seat, "draw") for seat in range(INFO.players[-1]))
TO_ACT: Final = tuple(make_turn(seat, "act") for seat in range(INFO.players[-1]))
_OVER: Final = make_turn(seat=0, phase="over", actions_left=0)


def owe_discards(draft: Draft, count: int, *, victim: int | None) -> None:
    """Ask for discards, as far as the hand allows."""
    turn = draft.turn
    if count := min(count, len(draft.hands[turn.seat if victim is None else victim])):
        draft.turn = make_turn(
            turn.seat,
            "discard",
            actions_left=turn.actions_left,
            action=turn.action,
            discards_due=count,
            victim=victim,
        )
    else:
        end_action(draft, turn.actions_left)


def end_action(draft: Draft, actions_left: int) -> None:
    """Go on to the next action, or back to six cards. An action lapses on an empty hand."""
    seat = draft.turn.seat
    if draft.turn.action:
        draft.permanent += (draft.turn.action,)
    held = len(draft.hands[seat])
    if actions_left and held:
        draft.turn = make_turn(seat, "act", actions_left=actions_left)
    elif held > HAND_SIZE:
        draft.turn = make_turn(seat, "discard", actions_left=0, discards_due=held - HAND_SIZE)
    else:
        if held < HAND_SIZE:
            draft.draw(HAND_SIZE - held)
        _end_turn(draft)


def _end_turn(draft: Draft) -> None:
    reason = chosen_ending(draft) or _pass_turn(draft)
    if not reason and is_exhausted(draft):
        reason, draft.missed = "exhausted", ()  # No turn was left to miss.
    if reason:
        draft.table = attrs.evolve(draft.table, ended=reason)
        draft.turn = _OVER


def _pass_turn(draft: Draft) -> Reason | None:
    """Pass to the next seat that is not delayed, unless the last round ends on the way."""
    options, seat = draft.table.options, draft.turn.seat
    while True:
        seat = (seat + 1) % len(draft.hands)
        if seat == options.first_player:
            draft.rounds += 1
            if draft.rounds == options.rounds:
                return "time"
        if not draft.delays[seat]:
            draft.turn = TO_DRAW[seat]
            return None
        _miss_turn(draft, seat)


def _miss_turn(draft: Draft, seat: int) -> None:
    draft.delays = replaced(draft.delays, seat, draft.delays[seat] - 1)
    draft.missed += (seat,)
