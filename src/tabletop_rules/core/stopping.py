"""Places, and the outcome of a match that its host has stopped or a player has left."""

from typing import Any, NamedTuple, cast

from tabletop_rules.core.events import who_won
from tabletop_rules.core.phrases import say, seat_name, sentences
from tabletop_rules.core.protocol import AnyGame, Outcome
from tabletop_rules.core.seats import places
from tabletop_rules.core.variants import outdated


class Stop(NamedTuple):
    reason: str
    losers: frozenset[int]


def ranks_of(game: AnyGame, state: object, players: int, losers: frozenset[int]) -> tuple[int, ...]:
    """The leaders, then the rest in their order. The losers share the last place."""
    leaders, merits = game.leaders(state), _merits(game, state)
    return places(
        [() if seat in losers else (seat in leaders, merits[seat]) for seat in range(players)]
    )


def _merits(game: AnyGame, state: object) -> list[int]:
    """A number a seat, higher for better: by `ranks`, or else by the scores if the leaders are."""
    if _has(game, "ranks"):
        return [-rank for rank in cast(Any, game).ranks(state)]
    scores = game.score(state)
    leading = {scores[seat] for seat in game.leaders(state)}
    sign = (leading == {max(scores)}) - (leading == {min(scores)})
    return [sign * score for score in scores]


def _has(game: AnyGame, name: str) -> bool:
    """A parent's `ranks` and `verdict` do not speak for a variant with another way to win."""
    return hasattr(game, name) and not outdated(game, name, {"score", "leaders", "ranks"} - {name})


def stopped_outcome(game: AnyGame, state: object, players: int, stop: Stop) -> Outcome:
    winners, verdict = _best_of_the_rest(game, state, players, stop.losers)
    why = sentences(_why(stop, void=not winners), verdict)
    return Outcome(winners, stop.reason, stopped=True, why=why)


def outcome_without(
    game: AnyGame, state: object, players: int, forfeits: frozenset[int]
) -> Outcome | None:
    """The ending by the rules, which no seat that has forfeited can win."""
    outcome = game.outcome(state)
    if outcome is None or outcome.winners.isdisjoint(forfeits):
        return outcome
    winners, verdict = _best_of_the_rest(game, state, players, forfeits)
    why = sentences(_why(Stop("resigned", forfeits), void=False), verdict)
    return Outcome(winners, outcome.reason, why=why)


def _best_of_the_rest(
    game: AnyGame, state: object, players: int, losers: frozenset[int]
) -> tuple[frozenset[int], str]:
    """The winners, and the words for that."""
    others = frozenset(range(players)) - losers
    ranks = ranks_of(game, state, players, losers)
    winners = frozenset(seat for seat in others if ranks[seat] == 1)
    contested = len(others) > 1 or not losers
    # Without `ranks`, a verdict might break a tie that the outcome shares.
    settled = len(winners) == 1 or winners <= game.leaders(state) or _has(game, "ranks")
    if winners and contested and settled and _has(game, "verdict"):
        return winners, cast(Any, game).verdict(state, others)
    return winners, who_won(winners)


def _why(stop: Stop, *, void: bool) -> str:
    losers = [seat_name(seat) for seat in sorted(stop.losers)]
    facts = {"losers": losers, "count": len(losers)}
    last = say("{losers} {comes|come} last.", **facts) if losers and not void else ""
    match stop.reason:
        case "resigned" if losers:
            return say("{losers} {has|have} resigned.", **facts)
        case "time_up":
            return sentences(say("Time is up."), last)
        case "stopped":
            return sentences(say("Play was stopped."), last)
        case other:
            reason = other.replace("_", " ")
            return sentences(say("Play was stopped: {reason}.", reason=reason), last)
