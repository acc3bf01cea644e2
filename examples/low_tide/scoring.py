"""Who is ahead, and why."""

from collections.abc import Collection

import tabletop_rules as tr

from .values import State


def score(state: State) -> tuple[int, ...]:
    return state.scores


def ranks(state: State) -> tuple[int, ...]:
    return tuple(1 + sum(other < points for other in state.scores) for points in state.scores)


def leaders(state: State) -> frozenset[int]:
    return frozenset(seat for seat, rank in enumerate(ranks(state)) if rank == 1)


def verdict(state: State, seats: Collection[int]) -> str:
    """Who wins among these seats. After a stop, those who resigned are not among them."""
    fewest = min(state.scores[seat] for seat in seats)
    best = [tr.seat_name(seat) for seat in sorted(seats) if state.scores[seat] == fewest]
    return tr.say(
        "{seats} wins with the fewest points: {points}.",
        "{seats} share the win with the fewest points: {points}.",
        count=len(best),
        seats=best,
        points=fewest,
    )


def outcome(state: State) -> tr.Outcome | None:
    if any(state.hands):
        return None
    why = tr.say("The hands are empty.") + " " + verdict(state, range(len(state.hands)))
    return tr.Outcome(leaders(state), "hands_empty", why=why)
