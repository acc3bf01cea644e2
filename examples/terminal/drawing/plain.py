"""Any game, as the library describes it."""

from collections.abc import Iterator
from functools import partial

from rich.console import RenderableType

import tabletop_rules as tr
from examples.terminal.drawing.common import Drawing, Labels, columns, heading, seat_label
from examples.terminal.words import Words


def table(title: str, view: tr.View, labels: Labels, words: Words) -> Iterator[RenderableType]:
    yield heading(title, *(seat_label(view, labels, seat) for seat in range(len(labels))))
    rows = columns("", "")
    for area in tr.describe(view, names=words.names, translations=words.translations):
        rows.add_row(area.title, ", ".join(item.text for item in area.items) or "-")
    yield rows
    yield ""


def drawing(game: tr.AnyGame) -> Drawing:
    draw = partial(table, game.INFO.title)
    return Drawing(about=game.INFO.title, players=game.INFO.players[0], table=draw, more=draw)
