"""All chance, as pure functions of a seed and a counter. docs/chance.md specifies it."""

import dataclasses
import enum
import hashlib
import struct
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from functools import partial
from numbers import Number
from typing import Any, Final, TypeAlias, TypeVar

from tabletop_rules.core.annotations import fields_of, is_record
from tabletop_rules.core.checks import check_number, check_seed
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.text import shown

T = TypeVar("T")

SAMPLING: Final = 2**63
"""Where `determinize` starts counting: far above the counters of a sample's own future."""

Decide: TypeAlias = Callable[[bytes, Any, Any], Any]
"""Given a message, the items or the sides, and the seed's places or number, the ones to use."""

_DECIDE: Final[ContextVar[Decide | None]] = ContextVar("decide", default=None)


def with_chance(decide: Decide, function: Callable[..., T], *arguments: object) -> T:
    """Call one of a game's functions, and have the last word on its shuffles and rolls."""
    token = _DECIDE.set(decide)
    try:
        return function(*arguments)
    finally:
        _DECIDE.reset(token)


def shuffled(items: Iterable[T], seed: int, counter: int) -> tuple[T, ...]:
    """The items in a uniformly random order. Use each counter once for a seed."""
    items = items if type(items) is tuple else _in_order(items)
    message = _message(b"shuffle", seed, counter)
    if (decide := _DECIDE.get()) is None:
        return _by_keys(items, message)
    places = decide(message, items, _by_keys(range(len(items)), message))
    return tuple([items[place] for place in places])


def _by_keys(items: Sequence[T], message: bytes) -> tuple[T, ...]:
    while True:
        keys = struct.unpack(f">{len(items)}Q", hashlib.shake_256(message).digest(8 * len(items)))
        if len(set(keys)) == len(items):
            return tuple(sorted(items, key=partial(next, iter(keys))))  # Each takes the next key.
        message += b"\0"  # Any way of breaking a tie would favour some order.


def _in_order(items: Iterable[T]) -> tuple[T, ...]:
    """The order of a set differs between processes, unless it holds only numbers."""
    if isinstance(items, set | frozenset) and not all(map(_is_numeric, items)):
        return tuple(sorted(items, key=_sort_key))
    return tuple(items)


def _is_numeric(item: object) -> bool:
    if isinstance(item, tuple | frozenset):
        return all(map(_is_numeric, item))
    if dataclasses.is_dataclass(item):  # It hashes as the tuple of its fields.
        return type(item).__hash__ is not object.__hash__ and all(
            map(_is_numeric, fields_of(item, derived=True).values())
        )
    return isinstance(item, Number)


def _sort_key(item: object) -> str:
    if isinstance(item, str | bytes | Number | enum.Enum | None):
        return repr(item)
    if isinstance(item, frozenset):
        return f"{{{sorted(map(_sort_key, item))}}}"
    if isinstance(item, tuple):
        return f"({', '.join(map(_sort_key, item))})"
    if is_record(type(item)):
        return type(item).__qualname__ + _sort_key(tuple(fields_of(item, derived=True).values()))
    raise SetupError("items", f"must be a list: a set that holds {shown(item)} has no fixed order")


def roll(sides: int, seed: int, counter: int) -> int:
    """A fair die: a number from 1 to `sides`. Use each counter once for a seed."""
    sides = check_number("sides", sides, 1, None)
    message = _message(b"roll", seed, counter)
    result = _fair_number(sides, message)
    return result if (decide := _DECIDE.get()) is None else decide(message, sides, result)


def _fair_number(sides: int, message: bytes) -> int:
    size = (sides.bit_length() + 7) // 8 + 8
    fair_below = 256**size - 256**size % sides
    while (number := int.from_bytes(hashlib.shake_256(message).digest(size))) >= fair_below:
        message += b"\0"
    return 1 + number % sides


def weighted(choices: Sequence[tuple[T, int]], seed: int, counter: int) -> T:
    """One of the (choice, number of deals) pairs of a sampler, in proportion to the number."""
    ticket = roll(max(sum(weight for _, weight in choices), 1), seed, counter)
    for choice, weight in choices:
        ticket -= weight
        if ticket <= 0:
            return choice
    raise SetupError("view", "no deal of the cards agrees with it")


def any_of(items: Sequence[T], seed: int) -> T:
    """A bot's choice among equals."""
    return items[roll(len(items), seed, 0) - 1]


def happens(chance: float, seed: int, counter: int) -> bool:
    return roll(1_000_000, seed, counter) <= chance * 1_000_000


def mixed(items: Sequence[T], free: Sequence[int], seed: int, counter: int) -> list[T]:
    """The items, with those at the `free` places in a new order."""
    result = list(items)
    for place, other in zip(free, shuffled(free, seed, counter), strict=True):
        result[place] = items[other]
    return result


def _message(purpose: bytes, seed: int, counter: int) -> bytes:
    counter = check_number("counter", counter, 0, 2**64 - 1)
    return purpose + check_seed(seed).to_bytes(32) + counter.to_bytes(8)
