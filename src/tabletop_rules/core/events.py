"""The events that the bundled games have in common."""

from typing import ClassVar, Literal

import attrs

from tabletop_rules.core.protocol import Outcome
from tabletop_rules.core.text import listed


@attrs.frozen
class BaseEvent:
    reveals: bool = attrs.field(default=False, kw_only=True)


@attrs.frozen
class GameEnded(BaseEvent):
    """The last event of a game that ends by its rules."""

    kind: ClassVar[Literal["game_ended"]] = "game_ended"
    outcome: Outcome

    def __str__(self) -> str:
        winners = [f"seat {seat}" for seat in sorted(self.outcome.winners)]
        verdict = "wins" if len(winners) == 1 else "share the win"
        return f"The game is over: {listed(winners)} {verdict}."
