"""A value taken apart into small facts, each of which a fair sampler meets again and again."""

from collections.abc import Iterator
from typing import Any, Final, TypeAlias

from tabletop_rules.testing.promises.values import ATOMS, reader

Fact: TypeAlias = tuple[str, Any]
"""A path within a value, such as `.dice[*]`, and what lies there."""

_SHORT: Final = 6
_DEEPEST: Final = 5


def facts(value: Any, fine: bool, path: str = "", depth: int = 0) -> Iterator[Fact]:
    """`None` and empty tuples say nothing. With `fine`, the place of an item counts too."""
    if isinstance(value, ATOMS):
        if value is not None:
            yield path, value
    elif depth < _DEEPEST and (found := reader(type(value))):
        inner = found[1](value)
        if all(isinstance(part, ATOMS) for part in inner):  # A card is more than a suit and a rank.
            yield path, value
        for name, part in zip(found[0], inner, strict=True):
            yield from facts(part, fine, f"{path}.{name}", depth + 1)
    elif depth < _DEEPEST and isinstance(value, tuple | frozenset) and value:
        yield f"{path}, counted", len(value)
        for item in (distinct := dict.fromkeys(value)):
            yield from facts(item, fine, f"{path}[*]", depth + 1)
        yield f"{path}, being all different", len(distinct) == len(value)
        if fine and isinstance(value, tuple) and len(value) <= _SHORT:
            for place, item in enumerate(value):
                yield from facts(item, fine, f"{path}[{place}]", depth + 1)


def is_blank(value: object) -> bool:
    """Whether it is what an author writes for "nothing yet"."""
    found = reader(type(value))
    return all(part in (None, 0, -1, "") for part in (found[1](value) if found else [value]))
