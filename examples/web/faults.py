"""What is said when a request is refused, or a game's own code goes wrong."""

import logging
import traceback
from pathlib import Path

from tabletop_rules import say


class Refused(Exception):
    """The host's own refusal, with its HTTP status. A game's refusals are the library's errors."""

    def __init__(self, status: int, why: str) -> None:
        self.status, self.why = status, why


def report(error: Exception) -> str:
    """Give the host's terminal the traceback, and return a sentence for the page."""
    logging.getLogger("examples.web").error("A game's code failed.", exc_info=error)
    where = traceback.extract_tb(error.__traceback__)[-1]
    return say(
        "The game's code failed in {file}, line {line}: {error}",
        file=Path(where.filename).name,
        line=where.lineno,
        error=f"{type(error).__name__}: {error}"[:300],
    )
