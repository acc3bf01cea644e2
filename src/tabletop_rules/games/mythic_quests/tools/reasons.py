"""Why one move is better than another, from how the simulated quests were scored."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from statistics import fmean
from typing import TypeAlias

from tabletop_rules.core.phrases import say, seat_name

from ..moves import Boast, Move
from ..scoring import falls_short
from ..state import SheetLine, State, adventure_of
from ..views import View

_Sheets: TypeAlias = Sequence[tuple[SheetLine, ...]]
_Test: TypeAlias = Callable[[SheetLine], object]


def explain(view: View, move: Move, other: Move, ends: Mapping[Move, Sequence[State]]) -> str:
    assert view.seat is not None
    if view.trump is None:
        return say("The trump is chosen before the deal, so one kingdom is as good as another.")
    sheets = [[adventure_of(state).sheet for state in ends[each]] for each in (move, other)]
    if any(sheet.length != view.quest for sheet in chain(*sheets)):
        return ""  # A variant's own horizon has stopped them elsewhere than at this quest's end.
    own, others = ([next(reversed(sheet)) for sheet in each] for each in sheets)
    if isinstance(move, Boast) and isinstance(other, Boast):
        return _for_boast(view.seat, move.wins, other.wins, own, others)
    return _for_card(view, view.seat, own, others)


def _in_ten(sheets: _Sheets, seat: int, holds: _Test) -> int:
    return round(10 * fmean([bool(holds(lines[seat])) for lines in sheets]))


def _is_short(line: SheetLine) -> bool:
    return falls_short(line.boast, line.wins)


def _for_boast(seat: int, boast: int, other: int, own: _Sheets, others: _Sheets) -> str:
    count, other_count = (10 - _in_ten(each, seat, _is_short) for each in (own, others))
    gold, other_gold = (round(fmean([it[seat].earned for it in each])) for each in (own, others))
    facts = {"boast": boast, "gold": gold, "other": other, "other_gold": other_gold}
    if count == other_count:
        return say(
            "A boast of {boast} earns {gold}g on average, and one of {other} earns {other_gold}g.",
            **facts,
        )
    return say(
        "You make a boast of {boast} in about {count} {deal|deals} of 10, for {gold}g on average,"
        " and a boast of {other} in {other_count}, for {other_gold}g.",
        count=count,
        other_count=other_count,
        **facts,
    )


def _for_card(view: View, seat: int, own: _Sheets, others: _Sheets) -> str:
    """The hope that the move does most for. Failing any, the first."""
    odds = [
        (hope, _in_ten(own, whose, holds), _in_ten(others, whose, holds))
        for hope, whose, holds in _hopes(view, seat)
    ]
    hope, count, other = max(odds, key=lambda each: max(each[1] - each[2], 0))
    if count <= other:
        return say("{hope} in about {count} {deal|deals} of 10.", hope=hope, count=count)
    return say(
        "{hope} in about {count} {deal|deals} of 10, against {other}.",
        hope=hope,
        count=count,
        other=other,
    )


def _hopes(view: View, seat: int) -> Iterator[tuple[str, int, _Test]]:
    """What a seat may want of a quest, with whose line of the sheet shows it, and how."""
    boast = view.boasts[seat]
    yield say("You make your boast of {boast}", boast=boast), seat, lambda it: not _is_short(it)
    yield say("You win exactly {boast}", boast=boast), seat, lambda it: it.wins == it.boast
    yield say("You get the Treasure"), seat, lambda it: it.treasure
    yield say("You escape the Threat penalty"), seat, lambda it: not it.penalty
    for rival in range(len(view.scores)):
        if rival != seat:
            name = seat_name(rival)
            yield say("{seat} falls short", seat=name), rival, _is_short
            yield say("{seat} misses the Treasure", seat=name), rival, lambda it: not it.treasure
            yield say("{seat} wins too many", seat=name), rival, lambda it: it.wins > it.boast
