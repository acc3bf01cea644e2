"""Promises about bad arguments, the table of moves, and notation."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.moves import NotationError
from tabletop_rules.testing.promises.blame import BrokenPromiseError, require
from tabletop_rules.testing.promises.position import Position


def clear_errors(at: Position) -> None:
    game, players, counts = at.game, at.match.players, at.game.INFO.players
    number: Any
    for number in (counts[0] - 1, counts[-1] + 1, "2", None):
        _refused(SetupError, f"{number!r} players", partial(game.new_game, number, seed=1))
    for number in (-1, 2**256, 0.5, None):
        _refused(SetupError, f"the seed {number}", partial(game.new_game, players, seed=number))
    for field in ("options", "setup"):
        junk: dict[str, Any] = {field: "short"}
        _refused(SetupError, f"{field}='short'", partial(game.new_game, players, seed=1, **junk))
    for number in (-1, players, "0"):
        _refused(SetupError, f"a view for seat {number!r}", partial(game.view, at.state, number))
        if at.moves:
            call = partial(game.events, at.state, at.moves[0], number)
            _refused(SetupError, f"the events of seat {number!r}", call)
    for text in ("", " ", "no such move ?"):
        _refused(NotationError, f"the text {text!r}", partial(game.parse_move, text))


def _refused(expected: type[Exception], what: str, call: Callable[[], object]) -> None:
    try:
        call()
    except expected:
        return
    except Exception as error:
        why = f"{what}: {type(error).__name__} is raised, not {expected.__name__}"
        raise BrokenPromiseError(why) from error
    raise BrokenPromiseError(f"{what}: {expected.__name__} is not raised")


def action_ids(at: Position) -> None:
    moves = at.game.all_moves(at.match.players, at.match.options)
    require(isinstance(moves, tuple), "all_moves must give a tuple")
    require(len(set(moves)) == len(moves), "all_moves repeats a move")
    require(moves == tuple(at.ids), "all_moves changes from one call to the next")


def notation(at: Position) -> None:
    for move in (*at.some(at.moves, 8), *at.some(at.ids, 24)):
        text = str(move)
        for typed in (text, text.swapcase(), f" {text.replace(' ', '  ')}\n"):
            require(at.game.parse_move(typed) == move, f"{typed!r} is not read as {move!r}")
