"""The events that the bundled games have in common."""

from typing import ClassVar, Literal

import attrs

from tabletop_rules.core.phrases import say, seat_name
from tabletop_rules.core.protocol import Outcome


@attrs.frozen
class BaseEvent:
    reveals: bool = attrs.field(default=False, kw_only=True)


@attrs.frozen
class GameEnded(BaseEvent):
    """The last event of a game that ends by its rules."""

    kind: ClassVar[Literal["game_ended"]] = "game_ended"
    outcome: Outcome

    def __str__(self) -> str:
        return who_won(self.outcome)


def who_won(outcome: Outcome) -> str:
    winners = [seat_name(seat) for seat in sorted(outcome.winners)]
    if not winners:
        return say("The game is over, and nobody wins.")
    if len(winners) == 1:
        return say("The game is over: {winner} wins.", winner=winners)
    return say("The game is over: {winners} share the win.", winners=winners)
