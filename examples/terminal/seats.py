"""Who sits at the table."""

import argparse
import re
from collections.abc import Sequence
from typing import Any

import tabletop_rules as tr
from examples.terminal.drawing import DRAWINGS
from examples.terminal.settings import Problem
from tabletop_rules import bots

PERSON = "person"
STRENGTHS = ("random", "normal", "strong")
FORGET = 0.7
SIMULATIONS = 150

AnyBot = bots.Bot[Any, Any]


def seat_list(text: str) -> list[str]:
    seats = re.findall(r"[^\s,]+", text.casefold())
    if not seats or not {PERSON, *STRENGTHS}.issuperset(seats):
        raise argparse.ArgumentTypeError(
            f"each seat must be {PERSON} or one of {', '.join(STRENGTHS)}, unlike {text!r}"
        )
    return seats


def bots_for(game: Any, seats: Sequence[str], forget: float | None) -> list[AnyBot | None]:
    """A bot for each seat, or `None` for a person."""
    if forget is not None and "normal" not in seats:
        raise Problem("--forget is for normal bots, and there is none at this table.")
    if forget is None:
        forget = FORGET if DRAWINGS[game.INFO.name].memory_game else 0
    kinds: dict[str, AnyBot | None] = {
        PERSON: None,
        "random": bots.uniform(),
        "normal": bots.heuristic(game, forget=forget),
        "strong": bots.search(game, simulations=SIMULATIONS),
    }
    return [kinds[seat] for seat in seats]


def last_turn(match: tr.AnyMatch, seat: int | None) -> int:
    """The number of moves before this seat's latest, or 0 if it has made none."""
    while match.move_count:
        match = match.undo()
        if match.to_move == seat:
            break
    return match.move_count
