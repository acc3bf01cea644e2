"""Checking a value of many parts, so that all its faults are reported together."""

import difflib
import heapq
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from numbers import Real
from typing import Any, Self, TypeAlias, TypeVar

from tabletop_rules.core.checks import LARGEST, as_integer, check_flag, check_number
from tabletop_rules.core.errors import Fault, SetupError
from tabletop_rules.core.moves import NotationError
from tabletop_rules.core.phrases import either, say
from tabletop_rules.core.text import MAX_TEXT, folded, has_control, id_from, read_id, shown

T = TypeVar("T")
Blank = TypeVar("Blank")
Choice = TypeVar("Choice", bound=str)

BySeat: TypeAlias = Sequence[T] | Mapping[int, T]
"""One entry for each seat from 0, or a mapping for just some seats."""

MAX_FAULTS = 100
_MAX_SEATS = 100


class Checker:
    """Collects faults in a `with` block, and raises them as one `SetupError` at its end.

    Each method returns the clean value, or after a fault a harmless one, so checking can go on.
    """

    def __init__(self) -> None:
        self.faults: list[Fault] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if self.faults and error is None:
            raise SetupError.of(*self.faults)

    def fault(self, where: str, why: str) -> None:
        self.faults.append(Fault(where, why))
        if len(self.faults) == MAX_FAULTS:
            raise SetupError.of(*self.faults)

    @contextmanager
    def caught(self) -> Iterator[None]:
        """The faults of a `SetupError` raised within join these."""
        try:
            yield
        except SetupError as error:
            for fault in error.faults:
                self.fault(fault.where, fault.said)

    def sound(self, *places: str) -> bool:
        """Whether no fault lies under these paths, so that a check built on them is fair."""
        if not self.faults:
            return True
        starts = tuple(place + end for place in places for end in ".[")
        return not any(f"{fault.where}.".startswith(starts) for fault in self.faults)

    def instance(self, where: str, value: object, kind: Any, wanted: str) -> bool:
        if not (fits := isinstance(value, kind)):
            self.fault(where, f"must be {wanted}, not {shown(value)}")
        return fits

    def number(self, where: str, value: object, low: int, high: int = LARGEST) -> int:
        try:
            return check_number(where, value, low, high)
        except SetupError as error:
            self.fault(where, error.faults[0].said)
            return low

    def flag(self, where: str, value: object) -> bool:
        with self.caught():
            return check_flag(where, value)
        return False

    def real(self, where: str, value: Any, low: float, high: float) -> float:
        if not isinstance(value, bool) and isinstance(value, Real) and low <= value <= high:  # type: ignore[operator]
            return float(value)
        facts = {"low": f"{low:,}", "high": f"{high:,}", "given": shown(value)}
        self.fault(where, say("must be a number from {low} to {high}, not {given}", **facts))
        return low

    def choice(self, where: str, value: object, choices: Sequence[Choice], noun: str) -> Choice:
        """One of a few fixed words, in any letter case and spacing."""
        found = find_choice(value, choices)
        if found is None:
            self.fault(where, unknown(value, choices, noun))
        return choices[0] if found is None else found

    def parsed(self, where: str, value: Any, parse: Callable[[Any], T]) -> T | None:
        """What a piece's notation stands for."""
        try:
            return parse(value)
        except NotationError as error:
            self.fault(where, str(error))
            return None

    def name(self, where: str, value: object) -> str:
        """Text to show to players, on one line."""
        if not isinstance(value, str) or len(value) > MAX_TEXT or not value.strip():
            self.fault(where, f"must be text of 1 to {MAX_TEXT} characters, not {shown(value)}")
            return ""
        name = " ".join(unicodedata.normalize("NFC", value).split())
        if has_control(name):
            self.fault(where, f"{shown(value)} holds a control character")
        return name

    def id(self, where: str, value: object) -> str:
        """An id, given as itself or as the name that it is made from."""
        made = id_from(value) if isinstance(value, str) and len(value) <= MAX_TEXT else ""
        if not made or len(made) > MAX_TEXT or read_id(made) != made:
            why = f"must be 1 to {MAX_TEXT} characters with a letter or digit, not {shown(value)}"
            self.fault(where, why)
        return made

    def named(self, where: str, name: object, id: object) -> tuple[str, str]:
        """A piece's name and id. Without an id, its name gives it one."""
        clean = self.name(f"{where}.name", name)
        if id != "":
            return clean, self.id(f"{where}.id", id)
        return clean, self.id(f"{where}.name", clean) if clean else ""

    def known(self, where: str, value: object, ids: Collection[str], noun: str) -> str:
        """A reference to one of the ids."""
        found = self.id(where, value)
        if found and found not in ids:
            self.fault(where, unknown(value, ids, noun))
        return found

    def distinct(self, ids: Iterable[tuple[str, str]]) -> None:
        """Check that no id is at two places. Takes (where, id) pairs."""
        first: dict[str, str] = {}
        for where, id in ids:
            if id and first.setdefault(id, where) != where:
                self.fault(where, f"{shown(id)} is already at {first[id]}")

    def each(
        self, where: str, values: object, most: int, *, ordered: bool = False
    ) -> Iterator[tuple[str, object]]:
        """The items of a list, each with its path. A set will do, unless they are `ordered`."""
        if isinstance(values, str | bytes) or not isinstance(values, Sequence | Set):
            self.fault(where, f"must be a list, not {shown(values)}")
        elif ordered and isinstance(values, Set) and len(values) > 1:
            self.fault(where, "must be a list, not a set, since its order matters")
        elif _longer(values, most):
            self.fault(where, f"must have at most {most:,} entries")
        else:
            # A set's own order differs between processes.
            items = sorted(values, key=str) if isinstance(values, Set) else values
            yield from ((f"{where}[{index}]", value) for index, value in enumerate(items))

    def records(
        self, where: str, values: object, kind: type[T], most: int
    ) -> Iterator[tuple[str, T]]:
        """The items of a list of one class, each with its path."""
        for path, value in self.each(where, values, most):
            if isinstance(value, kind):
                yield path, value
            else:
                self.fault(path, f"must be of type {kind.__name__}, not {shown(value)}")

    def tidy(
        self, owner: object, field: str, kind: type[T], most: int, tidied: Callable[[str, T], T]
    ) -> dict[str, T]:
        """Replace a list of records in a frozen object by their tidy forms. Gives those by path."""
        records = self.records(field, getattr(owner, field), kind, most)
        found = {path: tidied(path, record) for path, record in records}
        set_frozen(owner, **{field: tuple(found.values())})
        return found

    def ids(
        self, where: str, values: object, most: int, *, ordered: bool = False
    ) -> tuple[str, ...]:
        """A list of ids, or one text with spaces or commas between them."""
        entries = self.each(where, split(values), most, ordered=ordered)
        return tuple(self.id(*entry) for entry in entries)

    def by_seat(
        self, where: str, values: object, read: Callable[[str, object], T], blank: Blank
    ) -> tuple[T | Blank, ...]:
        """A `BySeat` as a tuple, with `blank` for the seats left out."""
        if not isinstance(values, Mapping):
            return tuple(
                read(*entry) for entry in self.each(where, values, _MAX_SEATS, ordered=True)
            )
        found: dict[int, T] = {}
        for key, value in values.items():
            seat = as_integer(key)
            if seat is None or not 0 <= seat < _MAX_SEATS:
                self.fault(where, f"must have seat numbers as keys, not {shown(key)}")
            else:
                found[seat] = read(f"{where}[{seat}]", value)
        return tuple(found.get(seat, blank) for seat in range(max(found, default=-1) + 1))

    def seated(self, where: str, values: Sequence[T], players: int, blank: T) -> tuple[T, ...]:
        """Values by seat, filled out to the number of players."""
        if len(values) > players:
            self.fault(where, f"names seat {len(values) - 1}, but the seats are 0 to {players - 1}")
        return (*values, *[blank] * players)[:players]


def _longer(values: Collection[object], most: int) -> bool:
    try:
        return len(values) > most
    except OverflowError:  # A range can be too long to have a length.
        return True


def split(values: object) -> object:
    """Text such as `"2C 3D, KS"` as a list of its words; anything else as it is."""
    return values.replace(",", " ").split() if isinstance(values, str) else values


def set_frozen(frozen: object, **clean: object) -> None:
    """Store clean values in a frozen object that is still being built."""
    for name, value in clean.items():
        object.__setattr__(frozen, name, value)


def find_choice(value: object, choices: Iterable[Choice]) -> Choice | None:
    """The choice that the value spells, letter case and spacing aside."""
    if not isinstance(value, str) or len(value) > MAX_TEXT:
        return None
    if value in (choices := tuple(choices)):
        return choices[choices.index(value)]
    spelt = folded(value).replace("-", "")
    return next((c for c in choices if folded(c).replace("-", "") == spelt), None)


def unknown(value: object, choices: Collection[str], noun: str) -> str:
    """Why a value is refused, with the nearest choice or the list of them."""
    facts = {"given": shown(value), "noun": noun}
    spelt = folded(value[:60]) if isinstance(value, str) else ""
    # Matching is slow, so only the choices that share most letter pairs are tried.
    pairs = {spelt[n : n + 2] for n in range(min(len(spelt) - 1, 16))}
    alike = choices
    if len(choices) > 16:
        alike = heapq.nlargest(5, choices, key=lambda c: sum([pair in c for pair in pairs]))
    begun = [choice for choice in choices if spelt and choice.startswith(f"{spelt}-")]
    if near := begun or difflib.get_close_matches(spelt, alike, n=1):
        return say("{given} is not {noun}; did you mean {near}?", near=shown(near[0]), **facts)
    if 0 < len(choices) <= 16:
        return say(
            "{given} is not {noun}; choose {choices}", choices=either(map(shown, choices)), **facts
        )
    return say("{given} is not {noun}", **facts)
