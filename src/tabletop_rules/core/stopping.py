"""Places, and the outcome of a match that its host has stopped."""

from typing import NamedTuple

from tabletop_rules.core.events import who_won
from tabletop_rules.core.phrases import say, seat_name, sentences
from tabletop_rules.core.protocol import AnyGame, Outcome
from tabletop_rules.core.seats import places


class Stop(NamedTuple):
    reason: str
    losers: frozenset[int]


def ranks_of(game: AnyGame, state: object, players: int, losers: frozenset[int]) -> tuple[int, ...]:
    """The leaders, then the rest by the game's `ranks`, if any. The losers share the last."""
    leaders = game.leaders(state)
    ranks = game.ranks(state) if hasattr(game, "ranks") else (1,) * players
    return places(
        [() if seat in losers else (seat in leaders, -rank) for seat, rank in enumerate(ranks)]
    )


def stopped_outcome(game: AnyGame, state: object, players: int, stop: Stop) -> Outcome:
    others = frozenset(range(players)) - stop.losers
    ranks = ranks_of(game, state, players, stop.losers)
    winners = frozenset(seat for seat in others if ranks[seat] == 1)
    if winners and hasattr(game, "verdict") and (len(others) > 1 or not stop.losers):
        verdict = game.verdict(state, others)
    else:
        verdict = who_won(Outcome(winners, stop.reason))
    return Outcome(winners, stop.reason, stopped=True, why=sentences(_why(stop), verdict))


def _why(stop: Stop) -> str:
    losers = [seat_name(seat) for seat in sorted(stop.losers)]
    facts = {"losers": losers, "count": len(losers)}
    last = say("{losers} comes last.", "{losers} come last.", **facts) if losers else ""
    match stop.reason:
        case "resigned" if losers:
            return say("{losers} has resigned.", "{losers} have resigned.", **facts)
        case "time_up":
            return sentences(say("Time is up."), last)
        case "stopped":
            return sentences(say("Play was stopped."), last)
    return sentences(say("Play was stopped: {reason}.", reason=stop.reason.replace("_", " ")), last)
