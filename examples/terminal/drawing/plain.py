"""Any game, as the fields of its view."""

from collections.abc import Iterator
from functools import partial

from rich.console import RenderableType

import tabletop_rules as tr
from examples.terminal.drawing.common import Drawing, Labels, columns, heading, seat_label
from examples.terminal.words import Words

_SHOWN_ELSEWHERE = ("seat", "to_move", "scores", "recall")


def table(title: str, view: tr.View, labels: Labels, words: Words) -> Iterator[RenderableType]:
    yield heading(title)
    seats = columns("", words.say("Score"))
    for seat, score in enumerate(view.scores):
        seats.add_row(seat_label(view, labels, seat), str(score))
    yield seats
    fields = columns("", "")
    for name, value in _fields(view).items():
        if name not in _SHOWN_ELSEWHERE:
            fields.add_row(name.replace("_", " ").capitalize(), _text(value))
    yield fields
    yield ""


def _fields(view: tr.View) -> dict[str, tr.Data]:
    try:
        data = tr.to_data(view, constants=False)
    except tr.DataError:
        return {"view": repr(view)}
    return data if isinstance(data, dict) else {"view": repr(view)}


def _text(data: tr.Data, around: str = "{}") -> str:
    if isinstance(data, list) and data:
        return around.format(", ".join(_text(item, "({})") for item in data))
    if isinstance(data, dict) and data:
        return around.format(", ".join(f"{k} {_text(v, '({})')}" for k, v in data.items()))
    return "-" if data is None or data in ([], {}) else str(data)


def drawing(game: tr.AnyGame) -> Drawing:
    draw = partial(table, game.INFO.title)
    return Drawing(about=game.INFO.title, players=game.INFO.players[0], table=draw, more=draw)
