"""An immutable list that grows at its end in constant time."""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeAlias, TypeVar

import attrs

T = TypeVar("T")
_Link: TypeAlias = "tuple[T, _Link[T]] | None"


@attrs.frozen(eq=False, repr=False)
class Log(Generic[T]):
    """Entries linked from the newest back. Nothing here recurses, so any length is safe."""

    length: int = 0
    _newest: "_Link[T]" = None  # Plain tuples, which are light on the garbage collector.

    def plus(self, entry: T) -> "Log[T]":
        return Log(self.length + 1, (entry, self._newest))

    def without_last(self, count: int) -> "Log[T]":
        length, link = self.length, self._newest
        while link and length > self.length - count:
            length, link = length - 1, link[1]
        return Log(length, link)

    def __reversed__(self) -> Iterator[T]:
        link = self._newest
        while link:
            entry, link = link
            yield entry

    def __iter__(self) -> Iterator[T]:
        return reversed(list(reversed(self)))

    def __len__(self) -> int:
        return self.length

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Log) and tuple(self) == tuple(other))

    def __hash__(self) -> int:
        return hash((self.length, next(reversed(self), None)))

    def __repr__(self) -> str:
        return f"<Log of {self.length}>"

    def __reduce__(self) -> "tuple[Callable[[Iterable[T]], Log[T]], tuple[tuple[T, ...]]]":
        return log_of, (tuple(self),)


def log_of(entries: Iterable[T]) -> Log[T]:
    log: Log[T] = Log()
    for entry in entries:
        log = log.plus(entry)
    return log
