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
_FEW: Final = 12
"""If every move loses in so many, the game is given up for lost."""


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

    def wins(move: T, alone: bool) -> bool:
        return all(result(move, number, alone) == 1 for number in range(_WORLDS))

    def loses(move: T, alone: bool, worlds: int = _WORLDS) -> bool:
        """With `alone`, it must also be this seat that ends the game, in some of the worlds."""
        if alone:
            ends_it = (result(move, number, True) == 0 for number in range(_FEW))
            return loses(move, False, _FEW) and any(ends_it) and loses(move, False, worlds)
        return all(result(move, number, False) == 0 for number in range(worlds))

    # What the seat brings about alone comes first, since the others may not play as foreseen.
    for alone in (True, False):
        for move in kinds:
            if wins(move, alone):
                return move
        if all(loses(move, alone, _FEW) for move in kinds):
            break
        if loses(next(first for first, alike in kinds.items() if usual in alike), alone):
            kinds = {move: alike for move, alike in kinds.items() if not loses(move, alone)}
            safe = [move for move in moves if any(move in alike for alike in kinds.values())]
            usual = choice_of("TOOLS.heuristic", tools.heuristic, view, safe, seed)
    return usual
