"""Turning whatever goes wrong into a broken promise, with the way to reproduce it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeAlias

from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.promises.position import BrokenPromiseError, Position, ToolError
from tabletop_rules.testing.reproducing import reproduction

Checks: TypeAlias = Mapping[str, Callable[[Position], None]]


@contextmanager
def promise(
    name: str,
    match: AnyMatch | None = None,
    move: object = None,
    passing: type[Exception] | tuple[()] = (),
) -> Iterator[None]:
    """Whatever goes wrong within is reported as a breach of this promise."""
    try:
        yield
    except ToolError as error:
        raise error.refusal from None
    except passing:
        raise
    except Exception as error:
        plain = isinstance(error, BrokenPromiseError)
        report = f"Broken promise ({name}): {error if plain else repr(error)}"
        if match:
            report += f"\n\nTo reproduce:\n\n{reproduction(match)}"
            report += "" if move is None else f"move = game.parse_move({str(move)!r})\n"
        raise AssertionError(report) from (error.__cause__ if plain else error)


def hold_to(checks: Checks, at: Position) -> None:
    for name, check in checks.items():
        try:
            check(at)
        except Exception:
            with promise(name, at.match, at.move):  # Too slow to enter for every check.
                raise
