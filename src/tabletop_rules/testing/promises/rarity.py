"""Noticing that a seat is shown something unusual, which is how a rare leak looks."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Any, Final

from tabletop_rules.testing.promises.values import fields, reader

_STILL_RARE: Final = 3
_NO_DIGITS: Final = str.maketrans("123456789", "0" * 9)


class Rarity:
    """Counts the shapes that each field has had, in each setting."""

    def __init__(self) -> None:
        self._settings: Counter[Hashable] = Counter()
        self._shapes: Counter[Hashable] = Counter()
        self._counts: Counter[Hashable] = Counter()
        self._common: set[Hashable] = set()
        self._total = 0

    def surprise(self, setting: Hashable, shapes: Iterable[tuple[object, Hashable]]) -> float:
        """0 for the usual. It is high for a new shape where there were many sights and few."""
        self._total += 1
        self._settings[setting] += 1
        sights = self._settings[setting]
        surprise = self._total / len(self._settings) if sights <= _STILL_RARE else 0
        for field, shape in shapes:
            if (key := (setting, field, shape)) not in self._common:
                count = self._counts[key] = self._counts[key] + 1
                self._shapes[setting, field] += count == 1
                surprise = max(surprise, sights / self._shapes[setting, field] / count - 1)
                if count == _STILL_RARE:
                    self._common.add(key)
        return surprise


def shapes_in(record: object) -> list[tuple[object, Hashable]]:
    return [(name, _shape(value)) for name, value in fields(record).items()]


def wording(text: str) -> Hashable:
    """Where the numbers stand and how many words there are, but not which."""
    text = text.translate(_NO_DIGITS)
    return text.count(" "), text.count(" 0"), text[-1:]


def _shape(value: Any, deep: bool = True) -> Hashable:
    kind: type = type(value)
    if kind is int:
        return value if -2 < value < 12 else (value > 0, value.bit_length())
    if value is None or kind is bool:
        return str(value)
    if isinstance(value, str):
        return value if len(value) < 12 else wording(value)
    if found := reader(kind):
        inner = found[1](value) if deep else ()
        return kind, *[_shape(part, False) if not part else True for part in inner]
    if isinstance(value, tuple):
        # Blanks and ties matter more than the values themselves.
        size = len(value)
        return min(size, 12), value.count(None), size and value.count(value[0]) == size
    return len(value) if isinstance(value, frozenset) else kind
