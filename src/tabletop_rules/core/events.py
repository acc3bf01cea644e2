"""What all events have in common, and the one that ends a game."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import ClassVar, Literal

import attrs

from tabletop_rules.core.annotations import fields_of, is_record
from tabletop_rules.core.phrases import say, seat_name
from tabletop_rules.core.protocol import Event, EventT, Outcome
from tabletop_rules.core.text import Worded


@attrs.frozen
class BaseEvent(Worded):
    reveals: bool = attrs.field(default=False, kw_only=True)


@attrs.frozen
class SeatEvent(BaseEvent):
    seat: int

    def say(self, template: str, /, **fields: object) -> str:
        """Its `{seat}` is this event's."""
        return say(template, seat=seat_name(self.seat), **fields)


@attrs.frozen
class GameEnded(BaseEvent):
    """The last event of a game that ends by its rules."""

    kind: ClassVar[Literal["game_ended"]] = "game_ended"
    outcome: Outcome

    def sentence(self) -> str:
        return who_won(self.outcome.winners)


def who_won(seats: frozenset[int]) -> str:
    winners = [seat_name(seat) for seat in sorted(seats)]
    if not winners:
        return say("The game is over, and nobody wins.")
    if len(winners) == 1:
        return say("The game is over: {winner} wins.", winner=winners)
    return say("The game is over: {winners} share the win.", winners=winners)


def shows_something_new(seen: Mapping[int | None, Sequence[Event]], mover: int | None) -> bool:
    """Given a move's events by seat: whether anyone saw a piece that the mover did not know.

    What is news to others is the mover's own piece, if the mover or a spectator is told it too.
    """
    if any(event.reveals for event in seen[mover]):
        return True
    known = [_facts(event) for event in (*seen[mover], *seen[None])]
    return any(e.reveals and _facts(e) not in known for events in seen.values() for e in events)


def foreseeable(worlds: Sequence[Sequence[EventT]]) -> tuple[EventT, ...]:
    """The first events that are the same in all these worlds, and reveal nothing."""
    rows = zip(*worlds, strict=False)
    sure = takewhile(lambda row: not row[0].reveals and row.count(row[0]) == len(row), rows)
    return tuple([row[0] for row in sure])


def _facts(event: Event) -> object:
    if not is_record(type(event)):
        return event
    return event.kind, {k: v for k, v in fields_of(event, derived=True).items() if k != "reveals"}
