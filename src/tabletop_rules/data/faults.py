"""Turning the errors that cattrs gathers into faults with paths."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from cattrs.errors import ClassValidationError, IterableValidationError

from tabletop_rules.core.errors import Fault, FaultsError
from tabletop_rules.core.faults import MAX_FAULTS
from tabletop_rules.core.text import shown


class Unsound(Exception):
    """Faults, with what could be built in spite of them, so that its owner can check the rest."""

    def __init__(self, built: object, faults: Sequence[Fault]) -> None:
        self.built, self.faults = built, faults[:MAX_FAULTS]


def wrong(data: object, why: str, where: str = "") -> Unsound:
    return Unsound(data, [Fault(where, why)])


def under(where: str, faults: Iterable[Fault]) -> list[Fault]:
    """The faults of a part, as faults of the whole."""
    return [
        Fault(f"{where}.{f.where}" if f.where[:1] not in "[" else where + f.where, f.why)
        for f in faults
    ]


def key_path(key: object) -> str:
    return key if isinstance(key, str) and key.isidentifier() and len(key) < 60 else shown(key)


def failures(error: ClassValidationError | IterableValidationError) -> dict[Any, Unsound]:
    """The parts that cattrs could not read, by name or index."""
    found = {}
    for cause, note in error.group_exceptions()[0]:
        place = note.name if hasattr(note, "name") else note.index
        if isinstance(cause, KeyError) and cause.args == (place,):
            cause = wrong(None, "is missing")
        if not isinstance(cause, Unsound):
            raise cause from None  # A fault of the class, and not of the data.
        found[place] = cause
    return found


def built(make: Callable[..., Any], values: Mapping[str, object], faults: list[Fault]) -> Any:
    """Build even from faulty values: the class's own checks may find more to report."""
    value = None
    try:
        value = make(**values)
    except FaultsError as error:
        faults += [new for new in error.faults if not any(_overlap(new, old) for old in faults)]
    except (TypeError, ValueError) as error:  # As the validators of attrs raise.
        faults = faults or [Fault("", str(error.args[0] if error.args else error))]
    except Exception:
        if not faults:
            raise
    if faults:
        raise Unsound(value, faults)
    return value


def _overlap(one: Fault, other: Fault) -> bool:
    short, long = sorted((one.where, other.where), key=len)
    return not short or (long.startswith(short) and long[len(short) : len(short) + 1] in ".[")
