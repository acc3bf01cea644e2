"""Turning whatever goes wrong into a broken promise, with the way to reproduce it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Final, TypeAlias

from tabletop_rules.core.errors import SetupError
from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.reproducing import assignment, reproduction

ACCEPTED: Final = "listed if and only if accepted"
Checks: TypeAlias = Mapping[str, Callable[[Any], None]]
"""By the name of its promise, a function of a `Position`."""


class BrokenPromiseError(Exception):
    """Not an `assert`, which `python -O` would drop."""

    promise = ""
    check: Callable[[Any], None] | None = None

    def __init__(
        self, why: str, match: AnyMatch | None = None, twin: AnyMatch | None = None
    ) -> None:
        super().__init__(why)
        self.why, self.match, self.twin = why, match, twin

    def failure(self) -> AssertionError:
        text = f"Broken promise ({self.promise}): {self.why}"
        text += f"\n\nTo reproduce:\n\n{reproduction(self.match)}" if self.match else ""
        text += f"\n{assignment('twin', self.twin)}" if self.twin else ""
        return AssertionError(text)


class ToolError(SetupError):
    """The caller's `twin` or `pieces` is at fault, and not the game."""


def require(condition: object, why: str) -> None:
    if not condition:
        raise BrokenPromiseError(why)


@contextmanager
def promise(
    name: str,
    match: AnyMatch | None = None,
    check: Callable[[Any], None] | None = None,
    passing: type[SetupError] = ToolError,
) -> Iterator[None]:
    """Whatever goes wrong within is a breach of this promise, unless it is already another's."""
    try:
        try:
            yield
        except (passing, BrokenPromiseError):
            raise
        except Exception as error:
            raise BrokenPromiseError(repr(error)) from error
    except BrokenPromiseError as broken:
        if not broken.promise:
            broken.promise, broken.check, broken.match = name, check, broken.match or match
        raise


def hold_to(checks: Checks, at: Any) -> None:
    for name, check in checks.items():
        try:
            check(at)
        except Exception:
            with promise(name, at.match, check):  # Too slow to enter for every check.
                raise
