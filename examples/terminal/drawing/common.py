"""What a drawing module provides, and the parts that all of them use."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import attrs
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

import tabletop_rules as tr
from examples.terminal.words import Words

Labels = Sequence[str]  # Who sits in each seat.


@attrs.frozen(kw_only=True)
class Drawing:
    """How to show one game. Each function is given that game's views, moves or events."""

    about: str
    """A sentence for the list of games."""
    players: int
    """The number of seats if none is asked for."""
    table: Callable[[Any, Labels, Words], Iterable[RenderableType]]
    more: Callable[[Any, Labels, Words], Iterable[RenderableType]]
    """What is on the table too, but would crowd the screen."""
    short: Callable[[Any, Words], str] = lambda move, words: ""
    """What the list of moves shows after a label's first word, in place of the rest."""
    how_to_type: Callable[[Any], str | None] = lambda move: None
    """For moves too many to list, a sentence to show in their place."""
    news: Callable[[Sequence[Any]], Sequence[tr.Event]] = lambda events: events
    """The events that may still be told."""
    memory_game: bool = False
    """Whether all watch one screen, move by move."""
    hides: Callable[[Any], bool] = lambda event: False
    """Whether an event takes away something that people must see first."""


def is_fleeting(event: tr.Event) -> bool:
    """Whether its game leaves it to the players to remember."""
    return getattr(event, "fleeting", False)


def columns(*headings: str) -> Table:
    table = Table(*headings, box=None, pad_edge=False, header_style="dim")
    table.show_header = any(headings)
    for column in table.columns:
        column.overflow = "fold"
    return table


def seat_label(view: tr.View, labels: Labels, seat: int) -> Text:
    if seat == view.to_move:
        return Text(f"> {labels[seat]}", "bold")
    return Text(f"  {labels[seat]}")


def joined(parts: Iterable[Text | str], between: str = ", ") -> Text:
    return Text(between).join(Text.assemble(part) for part in parts)


def heading(title: str, *facts: Text | str) -> Text:
    return joined([Text(f" {title} ", "bold reverse"), *facts], "  ")
