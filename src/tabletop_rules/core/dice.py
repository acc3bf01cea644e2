"""Choices for tests, from Hypothesis or from a seed. Only the testing tools import this."""

from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from random import Random
from typing import Concatenate, ParamSpec, TypeVar

import attrs
from hypothesis import strategies as st

P = ParamSpec("P")
T = TypeVar("T")


@attrs.frozen
class Dice:
    """Every choice shrinks to its first or lowest value, so generators list the default first."""

    number: Callable[[int, int], int]

    def pick(self, *choices: T) -> T:
        return choices[self.number(0, len(choices) - 1)]

    def chance(self, tenths: int) -> bool:
        return self.number(0, 9) >= 10 - tenths

    def rarely(self, usual: T, *others: T) -> T:
        return self.pick(*others) if self.chance(3) else usual

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """One choice orders them all, which keeps an example small."""
        pile = list(items)
        Random(self.number(0, 9999)).shuffle(pile)
        return pile

    def take(self, pile: list[T], most: int) -> list[T]:
        """Remove up to this many items from the pile."""
        return [pile.pop() for _ in range(self.number(0, max(min(most, len(pile)), 0)))]


def dice_of(draw: st.DrawFn) -> Dice:
    return Dice(lambda low, high: draw(_numbers(low, high)))


def rolled(generate: Callable[Concatenate[Dice, P], T]) -> Callable[P, st.SearchStrategy[T]]:
    """Turns a function of dice into one that gives a strategy."""

    @wraps(generate)
    def strategy(*arguments: P.args, **named: P.kwargs) -> st.SearchStrategy[T]:
        return _rolls(lambda dice: generate(dice, *arguments, **named))

    return strategy


@st.composite
def _rolls(draw: st.DrawFn, generate: Callable[[Dice], T]) -> T:
    return generate(dice_of(draw))


@lru_cache(maxsize=256)
def _numbers(low: int, high: int) -> st.SearchStrategy[int]:
    """More even than `st.integers`, which spends about half its examples on the lowest."""
    return st.sampled_from(range(low, high + 1))
