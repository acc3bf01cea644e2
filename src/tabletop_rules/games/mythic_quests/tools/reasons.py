"""Why one move is better than another, from how the simulated quests were scored."""

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import TypeAlias

from tabletop_rules.core.phrases import say, seat_name

from ..moves import Boast, Move
from ..scoring import falls_short
from ..state import SheetLine, State, adventure_of
from ..views import View

_Sheets: TypeAlias = Sequence[tuple[SheetLine, ...]]


def reason(view: View, move: Move, other: Move, ends: Mapping[Move, Sequence[State]]) -> str:
    assert view.seat is not None
    if view.trump is None:
        return say("The trump is chosen before the deal, so one kingdom is as good as another.")
    own, others = (
        [next(reversed(adventure_of(state).sheet), ()) for state in ends[each]]
        for each in (move, other)
    )
    if any(adventure_of(ends[each][0]).quest_number == view.quest for each in (move, other)):
        return ""  # A variant's shorter horizon has stopped within the quest.
    if isinstance(move, Boast) and isinstance(other, Boast):
        return _for_boast(view.seat, move.wins, other.wins, own, others)
    return _for_card(view, view.seat, own, others)


def _in_ten(sheets: _Sheets, seat: int, holds: Callable[[SheetLine], object]) -> int:
    return round(10 * fmean([bool(holds(lines[seat])) for lines in sheets]))


def _is_short(line: SheetLine) -> bool:
    return falls_short(line.boast, line.wins)


def _for_boast(seat: int, boast: int, other: int, own: _Sheets, others: _Sheets) -> str:
    return say(
        "You make a boast of {boast} in about {count} deal of 10, for {gold}g on average,"
        " and a boast of {other} in {other_count}, for {other_gold}g.",
        "You make a boast of {boast} in about {count} deals of 10, for {gold}g on average,"
        " and a boast of {other} in {other_count}, for {other_gold}g.",
        boast=boast,
        count=10 - _in_ten(own, seat, _is_short),
        gold=round(fmean([lines[seat].earned for lines in own])),
        other=other,
        other_count=10 - _in_ten(others, seat, _is_short),
        other_gold=round(fmean([lines[seat].earned for lines in others])),
    )


def _for_card(view: View, seat: int, own: _Sheets, others: _Sheets) -> str:
    """The good thing that the move does most for. Failing any, how the boast stands."""
    boast = view.boasts[seat]
    hopes: list[tuple[str, int, Callable[[SheetLine], object]]] = [
        (say("You make your boast of {boast}", boast=boast), seat, lambda it: not _is_short(it)),
        (say("You win exactly your boast of {boast}", boast=boast), seat, _is_exact),
        (say("You are paid for the Treasure"), seat, lambda it: it.treasure),
        (say("You escape the Threat penalty"), seat, lambda it: not it.penalty),
    ]
    for rival in range(len(view.scores)):
        if rival != seat:
            spoilt = say("{seat} misses an exact boast", seat=seat_name(rival))
            hopes.append((say("{seat} falls short", seat=seat_name(rival)), rival, _is_short))
            hopes.append((spoilt, rival, lambda it: not _is_exact(it)))
    counts = [(hope, _in_ten(own, *test), _in_ten(others, *test)) for hope, *test in hopes]
    hope, count, other = max(counts, key=lambda each: max(each[1] - each[2], 0))
    if count <= other:
        return say(
            "{hope} in about {count} deal of 10.",
            "{hope} in about {count} deals of 10.",
            hope=hope,
            count=count,
        )
    return say(
        "{hope} in about {count} deal of 10, against {other}.",
        "{hope} in about {count} deals of 10, against {other}.",
        hope=hope,
        count=count,
        other=other,
    )


def _is_exact(line: SheetLine) -> bool:
    return line.wins == line.boast
