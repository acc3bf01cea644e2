"""The choices in a match that clearly cost something, judged by what the mover knew."""

from collections.abc import Collection, Iterator
from typing import Any, Final, Generic, cast

import attrs

from tabletop_rules.bots.explaining import Comparison
from tabletop_rules.bots.searching import SearchBot, searcher
from tabletop_rules.bots.simulation import kinds_of
from tabletop_rules.core.chance import roll
from tabletop_rules.core.checks import check_number, check_seed
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.protocol import AnySearchableGame, MoveT
from tabletop_rules.core.text import shown
from tabletop_rules.match import AnyMatch, Match

_WORLDS: Final = (32, 64, 128, 256, 512, 1024)
_MANY_CHOICES: Final = 5
"""Fewer moves than this are told apart as well by a share of the simulations."""
_NOMINEES: Final = 3
"""With only one, a loss would hang on which move the search happened to like best."""
_A_TRIFLE: Final = 0.01
_WORTH_A_LOOK: Final = 0.04
_WORTH_A_REMARK: Final = 0.05
_WORTH_MORE_WORLDS: Final = 0.08
_PRECISE: Final = 0.01
"""The standard error at which a loss is known well enough to be ranked among the others."""
_PRECISE_ENOUGH: Final = 0.015
"""The same, once more worlds have become dear."""


@attrs.frozen
class Remark(Generic[MoveT]):
    """A move that gave up some chance of winning. `why` is addressed to its seat."""

    move_count: int
    """The count after the move."""
    seat: int
    played: MoveT
    best: MoveT
    loss: float
    why: str


def review(
    match: Match[Any, MoveT, Any, Any, Any, Any],
    *,
    seed: int,
    seats: Collection[int] | None = None,
    simulations: int = 200,
    since: int = 0,
    until: int | None = None,
) -> Iterator[Remark[MoveT]]:
    """Remarks in the order of play, each worked out only when it is asked for.

    It covers the moves after the first `since` and within the first `until`. Neither these nor
    `seats` change the remark on any move.
    """
    if not isinstance(match, Match):
        raise SetupError("match", f"must be a Match, not {shown(match)}")
    count, everyone = match.move_count, range(match.players)
    bot, seed = searcher(cast(AnySearchableGame, match.game), simulations), check_seed(seed)
    with Checker() as check:
        given = check.each("seats", everyone if seats is None else seats, 100)
        chosen = {check.number(where, seat, 0, everyone[-1]) for where, seat in given}
    since = check_number("since", since, 0, count)
    until = count if until is None else check_number("until", until, since, count)

    def remarks() -> Iterator[Remark[MoveT]]:
        for number, played in enumerate(match.moves[since:until], since):
            before = match.undo(count - number)
            own_seed = roll(2**128, seed, 2**62 + number)
            if before.to_move in chosen and (remark := _remark(bot, before, played, own_seed)):
                yield remark

    return remarks()


def _remark(
    bot: SearchBot[Any, Any], before: AnyMatch, played: MoveT, seed: int
) -> Remark[MoveT] | None:
    view, moves = before.view(before.to_move, recall=True), before.legal_moves
    if (choices := len(kinds_of(bot.tools, view, moves))) == 1:
        return None
    simulations = bot.simulations * min(choices, _MANY_CHOICES) // _MANY_CHOICES
    ranking = attrs.evolve(bot, simulations=simulations).analyse(view, moves, seed)
    own = next(kind for kind in ranking if played in kind.moves)
    nominees = [
        kind.moves[0]
        for kind in ranking[:_NOMINEES]
        if kind.chance - own.chance > (_A_TRIFLE if kind is ranking[0] else _WORTH_A_LOOK)
    ]
    if not nominees:
        return None
    comparison = Comparison(bot, view, moves, seed, (*nominees, played))
    for worlds in _WORLDS:
        comparison.extend_to(worlds)
        nominees.sort(key=lambda move: -comparison.gain(move, played).mean)
        loss = comparison.gain(best := nominees[0], played)
        speaks = loss.is_clear and loss.mean >= _WORTH_A_REMARK
        is_small = not speaks and loss.mean + 2 * loss.error < _WORTH_MORE_WORLDS
        if is_small or loss.error <= (_PRECISE if worlds < 512 else _PRECISE_ENOUGH):
            break
        if len(nominees) > 1:
            del comparison.ends[nominees.pop()]
    if not speaks:
        return None
    why = comparison.why_better(best, played)
    return Remark(before.move_count + 1, view.seat, played, best, loss.mean, why)
