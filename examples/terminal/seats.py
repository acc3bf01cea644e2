"""Who sits at the table."""

from collections.abc import Callable, Sequence
from typing import Any

import tabletop_rules as tr
from examples.command_line import Problem
from examples.terminal.drawing import drawing_of
from tabletop_rules import bots

PERSON = "person"
STRENGTHS = ("random", "normal", "strong")
FORGET = 0.7
SIMULATIONS = 150

AnyBot = bots.Bot[Any, Any]


def name_list(text: str) -> list[str]:
    return [" ".join(name.split()) for name in text.split(",")]


def bots_for(game: Any, seats: Sequence[str], forget: float | None) -> list[AnyBot | None]:
    """A bot for each seat, or `None` for a person."""
    if forget is not None and "normal" not in seats:
        raise Problem("--forget is for normal bots, and there is none at this table.")
    if forget is None:
        forget = FORGET if drawing_of(game).memory_game else 0
    makers: dict[str, Callable[[], AnyBot | None]] = {
        PERSON: lambda: None,
        "random": bots.uniform,
        "normal": lambda: bots.heuristic(game, forget=forget),
        "strong": lambda: bots.search(game, simulations=SIMULATIONS),
    }
    return [makers[seat]() for seat in seats]


def fallbacks(players: Sequence[AnyBot | None]) -> list[str]:
    """What the bots lack of the game, each said once."""
    return [*filter(None, dict.fromkeys(getattr(bot, "fallback", "") for bot in players))]


def last_turn(match: tr.AnyMatch, seat: int | None) -> int:
    """The number of moves before this seat's latest, or 0 if it has made none."""
    while match.move_count:
        match = match.undo()
        if match.to_move == seat:
            break
    return match.move_count
