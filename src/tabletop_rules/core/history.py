"""The moves of a match, with enough of its states to give any of them back quickly."""

from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Final, Generic, NamedTuple, TypeAlias

import attrs

from tabletop_rules.core.constructors import quick_constructor
from tabletop_rules.core.log import Log
from tabletop_rules.core.protocol import MoveT, StateT

Apply: TypeAlias = Callable[[StateT, MoveT], StateT]

_STRETCH: Final = 64
"""Of older states only one in this many is kept, since a state can be large."""


class Step(NamedTuple, Generic[StateT, MoveT]):
    before: StateT
    move: MoveT


class _Stretch(NamedTuple, Generic[StateT, MoveT]):
    start: StateT
    moves: tuple[MoveT, ...]

    def replayed(self, apply: Apply[StateT, MoveT]) -> Iterator[Step[StateT, MoveT]]:
        state = self.start
        for move in self.moves:
            yield Step(state, move)
            state = apply(state, move)


@attrs.frozen(eq=False, repr=False)
class History(Generic[StateT, MoveT]):
    length: int = 0
    older: Log[_Stretch[StateT, MoveT]] = Log()  # noqa: RUF009 (it is immutable)
    recent: tuple[Step[StateT, MoveT], ...] = ()

    def plus(self, before: StateT, move: MoveT) -> "History[StateT, MoveT]":
        older, recent = self.older, self.recent + (Step(before, move),)
        if len(recent) == 2 * _STRETCH:
            moves = tuple([step.move for step in recent[:_STRETCH]])
            older, recent = older.plus(_Stretch(recent[0].before, moves)), recent[_STRETCH:]
        return _make_history(self.length + 1, older, recent)

    @property
    def moves(self) -> tuple[MoveT, ...]:
        older = chain.from_iterable(stretch.moves for stretch in self.older)
        return (*older, *[step.move for step in self.recent])

    @property
    def last_move(self) -> MoveT | None:
        if self.recent:
            return self.recent[-1].move
        return next((stretch.moves[-1] for stretch in reversed(self.older)), None)

    def steps(
        self, apply: Apply[StateT, MoveT], since: int, until: int
    ) -> Iterator[Step[StateT, MoveT]]:
        """Those that led from `since` moves to `until`."""
        first = min(since // _STRETCH, len(self.older))
        newest_first = list(islice(reversed(self.older), len(self.older) - first))
        older = chain.from_iterable(each.replayed(apply) for each in reversed(newest_first))
        skipped = first * _STRETCH
        return islice(chain(older, self.recent), since - skipped, until - skipped)

    def backwards(self, apply: Apply[StateT, MoveT]) -> Iterator[Step[StateT, MoveT]]:
        """Every step, the last one first. Older ones are replayed only if they are reached."""
        yield from reversed(self.recent)
        for stretch in reversed(self.older):
            yield from reversed(list(stretch.replayed(apply)))

    def back_to(
        self, apply: Apply[StateT, MoveT], length: int
    ) -> "tuple[StateT, History[StateT, MoveT]]":
        """The state and the history after fewer moves."""
        older = self.older.without_last(max(len(self.older) - length // _STRETCH, 0))
        *recent, undone = self.steps(apply, len(older) * _STRETCH, length + 1)
        return undone.before, History(length, older, tuple(recent))


_make_history: Final = quick_constructor(History)
