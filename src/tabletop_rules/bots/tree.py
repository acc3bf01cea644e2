"""The tree of information-set Monte Carlo tree search."""

import math
from collections.abc import Sequence
from typing import Any, Final

import attrs

from tabletop_rules.core.protocol import View

_EXPLORATION: Final = 0.35
_TRIES_BEFORE_A_NEW_MOVE: Final = 6


@attrs.define
class Tally:
    tries: int = 0
    total: float = 0.0

    def add(self, value: float) -> None:
        self.tries += 1
        self.total += value


class Tree:
    """It has a node for each view that a seat has met, so no seat acts on what it cannot see."""

    def __init__(self) -> None:
        self.nodes: dict[View, dict[Any, Tally]] = {}

    def select(self, view: View, usual: Any, moves: Sequence[Any]) -> tuple[Any, Tally, bool]:
        """The move to try, its tally, and whether the view is new."""
        node = self.nodes.setdefault(view, {})
        move, is_new = _most_promising(node, usual, moves), not node
        return move, node.setdefault(move, Tally()), is_new


def _most_promising(node: dict[Any, Tally], usual: Any, moves: Sequence[Any]) -> Any:
    """UCB1 over the moves tried. A new one joins them as the node is visited more."""
    visits = sum(tally.tries for tally in node.values())
    if not visits:
        return usual
    if len(node) < len(moves) and visits >= _TRIES_BEFORE_A_NEW_MOVE * len(node) ** 2:
        return next(move for move in (usual, *moves) if move not in node)

    def promise(move: Any) -> float:
        tries = node[move].tries or 1
        return node[move].total / tries + _EXPLORATION * math.sqrt(math.log(visits) / tries)

    return max(node, key=promise)
