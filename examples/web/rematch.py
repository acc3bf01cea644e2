"""Another game of the same kind, which the next player starts."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import tabletop_rules as tr
from examples.web.lobby import seat_options


def deal(last: tr.AnyMatch, seed: int) -> tuple[tr.AnyMatch, list[int]]:
    """The new match, and each player's seat in it.

    If no option says who starts, everyone moves round the table instead.
    """
    players = last.players
    starter = ((last.game.to_move(last.undo(last.move_count).state) or 0) + 1) % players
    for match in _with_each_seat_option(last, seed, starter):
        if match.to_move == starter:
            return match, list(range(players))
    match = tr.Match.start(last.game, players, seed=seed, options=last.options)
    shift = (match.to_move or 0) - starter
    return match, [(seat + shift) % players for seat in range(players)]


def _with_each_seat_option(last: tr.AnyMatch, seed: int, seat: int) -> Iterator[tr.AnyMatch]:
    for name in sorted(seat_options(last.game)):
        with suppress(tr.TabletopError):
            data: Any = tr.to_data(last.options)
            options = tr.from_data(last.game.Options, data | {name: seat})
            yield tr.Match.start(last.game, last.players, seed=seed, options=options)
