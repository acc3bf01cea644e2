"""The error for an optional dependency that is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs(*extras: str) -> Iterator[None]:
    """Around the imports that any one of these extras would provide."""
    try:
        yield
    except ModuleNotFoundError as error:
        commands = " or ".join(f'pip install "tabletop-rules[{extra}]"' for extra in extras)
        message = f"{error}. It comes with an extra: {commands}"
        raise ModuleNotFoundError(message, name=error.name) from error
