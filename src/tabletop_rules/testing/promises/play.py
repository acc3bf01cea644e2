"""Promises about turns, moves, scores, views and events."""

from tabletop_rules.core.protocol import Outcome
from tabletop_rules.core.seats import highest, places
from tabletop_rules.testing.promises.position import BrokenPromiseError, Position, refusals, require


def the_ending(at: Position) -> None:
    mover, outcome = at.match.to_move, at.match.outcome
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
    score, leaders = at.game.score(at.state), at.game.leaders(at.state)
    require(
        isinstance(score, tuple) and [*map(type, score)] == [int] * at.match.players,
        f"score must give a tuple of one integer a seat, not {score!r}",
    )
    require(
        isinstance(leaders, frozenset) and leaders and leaders <= set(at.seats[:-1]),
        f"leaders must give a frozenset of one seat or more, not {leaders!r}",
    )
    if callable(ranks := getattr(at.game, "ranks", None)):
        _ranks_agree(ranks(at.state), leaders, at.match.players)


def _ranks_agree(ranks: object, leaders: frozenset[int], players: int) -> None:
    if not (isinstance(ranks, tuple) and [*map(type, ranks)] == [int] * players):
        raise BrokenPromiseError(f"ranks must give a tuple of one integer a seat, not {ranks!r}")
    if places([-rank for rank in ranks]) != ranks:
        require(False, f"ranks gives {ranks}, but a place is 1 plus the number of seats ahead")
    if highest([-rank for rank in ranks]) != leaders:
        require(False, f"ranks gives {ranks}, but the leaders are {set(leaders)}")


def listed_iff_accepted(at: Position) -> None:
    listed = set(at.moves)
    for move in at.ids:
        if (move in listed) == (move in at.refusals):
            fate = "is listed, but refused" if move in listed else "is not listed, but accepted"
            require(False, f"{str(move)!r} {fate}")
    junk = (None, 1.5, "no move", object())
    require(len(refusals(at.game, at.state, junk)) == len(junk), f"apply accepts one of {junk}")
    for move, error in at.refusals.items():
        if not (error.move == move and isinstance(error.code, str) and error.code and str(error)):
            require(False, f"the refusal of {str(move)!r} must carry it, a code and a sentence")


def views_and_events(at: Position) -> None:
    for name, view in at.views.items():
        require(isinstance(view.phase, str), f"{name}.phase must be text")
        require(view.to_move == at.match.to_move, f"{name}.to_move is not to_move(state)")
        require(view.scores == at.game.score(at.state), f"{name}.scores is not score(state)")
    seats = [view.seat for view in at.views.values()]
    require(seats[::2] == seats[1::2] == list(at.seats), "a view names the wrong seat")
    for name, events in at.events.items():
        require(isinstance(events, tuple), f"{name} must give a tuple")
        for event in events:
            require(event.kind and isinstance(event.kind, str), f"{event!r} has no kind")
            require(isinstance(event.reveals, bool), f"{event!r}.reveals must be True or False")
            require(str(event) not in ("", repr(event)), f"{event!r} has no readable str()")
