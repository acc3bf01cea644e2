"""What a seat has seen happen at a table, and may keep."""

from collections.abc import Callable, Iterator
from typing import Any

import tabletop_rules as tr
from examples.web.table import Aside, Table
from tabletop_rules import say


def told(table: Table, seat: int | None, after: int, said: Callable[..., str]) -> Iterator[Any]:
    """The events since revision `after`, or all of them if the table does not know that one."""
    seen, match = table.moves_seen_at(after), table.match
    since = seen or 0
    for aside in table.asides:
        if seen is None or aside.revision > after:
            yield from between(match, seat, since, aside.move_count, said)
            yield {"kind": aside.kind, "text": _text(aside, match, said), "fleeting": False}
            since = max(since, aside.move_count)
    yield from between(match, seat, since, match.move_count, said)


def between(
    match: tr.AnyMatch, seat: int | None, since: int, until: int, said: Callable[..., str]
) -> Iterator[Any]:
    """The browser chooses how far back, so what players must remember goes only while it is new."""
    last = max(match.move_count - 1, 0)
    for start, end in ((since, min(until, last)), (max(since, last), until)):
        if start >= end:
            continue
        for event in match.events(seat, since=start, until=end, recall=True):
            fleeting = getattr(event, "fleeting", False)
            if not fleeting or end > last:
                data: Any = tr.to_data(event)
                yield data | {"text": said(event), "fleeting": fleeting}


def _text(aside: Aside, match: tr.AnyMatch, said: Callable[..., str]) -> str:
    seat = tr.seat_name(aside.seat)
    if aside.kind == "resigned":
        return said(say("{seat} resigns, and a bot plays on.", seat=seat))
    move = said(match.game.parse_move(aside.move), view=match.view(None))
    return said(say("{seat} takes back a move: {move}.", seat=seat, move=move))
