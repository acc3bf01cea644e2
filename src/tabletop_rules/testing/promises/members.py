"""Promises that a game has the protocol's members, and that each gives what the protocol says."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.moves import NotationError
from tabletop_rules.core.protocol import MEMBERS, AnyGame, Info, Outcome
from tabletop_rules.core.seats import highest, places
from tabletop_rules.testing.promises.blame import BrokenPromiseError, promise, require
from tabletop_rules.testing.promises.position import Position


def has_the_members(game: AnyGame) -> None:
    try:
        with promise("the protocol"):
            missing = [name for name in MEMBERS if not hasattr(game, name)]
            require(not missing, f"it lacks {', '.join(missing)}")
            require(isinstance(game.INFO, Info), "INFO must be an Info")
            game.Options(), game.Setup()
    except BrokenPromiseError as broken:
        raise broken.failure() from broken.__cause__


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


def the_ending(at: Position) -> None:
    mover, outcome = at.to_move, at.match.outcome
    if outcome is None:
        require(mover in at.seats[:-1], f"the game has no outcome, but to_move gives {mover!r}")
        require(at.moves, "the game has no outcome, and no legal move")
        return
    require(isinstance(outcome, Outcome), "outcome must give an Outcome or None")
    require(mover is None and not at.moves, "the game has an outcome, but a seat may still move")
    leaders = at.game.leaders(at.state)
    require(outcome.winners == leaders, f"{outcome} does not name the leaders, {set(leaders)}")
    require(outcome.reason and isinstance(outcome.reason, str), f"{outcome} gives no reason")
    require(not outcome.stopped, "only Match.stop may set stopped")


def legal_moves(at: Position) -> None:
    require(isinstance(at.moves, tuple), "legal_moves must give a tuple")
    strangers = [str(move) for move in at.moves if move not in at.ids]
    require(not strangers, f"all_moves lacks {strangers}")
    ids = [at.ids[move] for move in at.moves]
    require(len(set(ids)) == len(ids), "legal_moves repeats a move")
    require(ids == sorted(ids), "legal_moves is not in the order of all_moves")


def scores(at: Position) -> None:
    _by_seat(at, "score")
    leaders = at.game.leaders(at.state)
    require(
        isinstance(leaders, frozenset) and leaders and leaders <= set(at.seats[:-1]),
        f"leaders must give a frozenset of one seat or more, not {leaders!r}",
    )
    if callable(getattr(at.game, "ranks", None)):
        ranks = _by_seat(at, "ranks")
        merits, but = [-rank for rank in ranks], f"ranks gives {ranks}, but"
        require(places(merits) == ranks, f"{but} a place is 1 plus the number of seats ahead")
        require(highest(merits) == leaders, f"{but} the leaders are {set(leaders)}")


def _by_seat(at: Position, member: str) -> tuple[int, ...]:
    numbers = getattr(at.game, member)(at.state)
    if not (isinstance(numbers, tuple) and [*map(type, numbers)] == [int] * at.match.players):
        raise BrokenPromiseError(f"{member} must give a tuple of one int a seat, not {numbers!r}")
    return numbers


def listed_iff_accepted(at: Position) -> None:
    listed = set(at.moves)
    for move in at.ids:
        if (move in listed) == (move in at.refusals):
            fate = "is listed, but refused" if move in listed else "is not listed, but accepted"
            require(False, f"{str(move)!r} {fate}")
    junk = (None, 1.5, "no move", object())
    require(len(at.refusals_of(junk)) == len(junk), f"apply accepts one of {junk}")
    for move, error in at.refusals.items():
        if not (error.move == move and isinstance(error.code, str) and error.code and str(error)):
            require(False, f"the refusal of {str(move)!r} must carry it, a code and a sentence")


def views_and_events(at: Position) -> None:
    views = at.all_views()
    for name, view in views.items():
        require(isinstance(view.phase, str), f"{name}.phase must be text")
        require(view.to_move == at.match.to_move, f"{name}.to_move is not to_move(state)")
        require(view.scores == at.game.score(at.state), f"{name}.scores is not score(state)")
    seats = [view.seat for view in views.values()]
    require(seats[::2] == seats[1::2] == list(at.seats), "a view names the wrong seat")
    for seat in at.seats if at.earlier else ():
        events = at.game.events(at.earlier and at.earlier.state, at.match.last_move, seat)
        require(isinstance(events, tuple), "events must give a tuple")
        for event in events:
            require(event.kind and isinstance(event.kind, str), f"{event!r} has no kind")
            require(isinstance(event.reveals, bool), f"{event!r}.reveals must be True or False")
            require(str(event) not in ("", repr(event)), f"{event!r} has no readable str()")
