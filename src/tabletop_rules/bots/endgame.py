"""Near the end, a heuristic takes a win that it can see, and avoids a loss that it can see."""

from collections.abc import Sequence
from functools import cache
from typing import Final, TypeVar

from tabletop_rules.bots.checks import choice_of
from tabletop_rules.bots.simulation import Rules, Simulator, kinds_of
from tabletop_rules.core.protocol import AnyGame, View
from tabletop_rules.core.tools import Tools
from tabletop_rules.core.variants import outdated

T = TypeVar("T")

_WORLDS: Final = 24
"""What happens in so many sampled worlds, without exception, counts as seen."""
_HOPELESS: Final = 6
"""If every move loses in so many, no more are tried."""


def rules_for_endgame(game: AnyGame) -> Rules | None:
    """None if it samples no worlds, or only those of a parent whose states may differ."""
    can_sample = hasattr(game, "determinize") and not outdated(game, "determinize", ["view"])
    return Rules.of(game) if can_sample else None


def minding_the_end(
    rules: Rules, tools: Tools, view: View, moves: Sequence[T], usual: T, seed: int
) -> T:
    """The heuristic's `usual` move, unless another always wins, or this one always loses."""
    if not (tools.endgame and tools.heuristic) or len(moves) == 1:
        return usual
    tried = [usual, *tools.endgame(view, moves)]
    if len(tried) == 1 or len(kinds := kinds_of(tools, view, tried)) == 1:
        return usual
    simulator = Simulator(rules, tools, view, moves, seed)

    @cache
    def result(move: T, number: int, alone: bool) -> float | None:
        return simulator.result(simulator.play(move, number, alone=alone))

    def always(share: int, move: T, alone: bool, worlds: int = _WORLDS) -> bool:
        return all(result(move, number, alone) == share for number in range(worlds))

    # What the seat brings about alone comes first, since the others may not play as foreseen.
    for alone in (True, False):
        for move in kinds:
            if always(1, move, alone):
                return move
        if all(always(0, move, alone, _HOPELESS) for move in kinds):
            break
        kind = next(first for first, alike in kinds.items() if usual in alike)
        if always(0, kind, alone):
            kinds = {move: alike for move, alike in kinds.items() if not always(0, move, alone)}
            safe = [move for move in moves if any(move in alike for alike in kinds.values())]
            usual = choice_of("TOOLS.heuristic", tools.heuristic, view, safe, seed)
    return usual
