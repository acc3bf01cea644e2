"""Lines of play, for the strategies and for `find`."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, Generic, TypeAlias

import attrs

from tabletop_rules.core.protocol import EventT, MoveT, OptionsT, SetupT, StateT, ViewT
from tabletop_rules.match import AnyMatch, Match
from tabletop_rules.testing.pickers import MovePicker
from tabletop_rules.testing.starts import Start


@attrs.frozen(repr=False)
class Step(Generic[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]):
    """One move, with the states before and after it. `match` ends with the move."""

    before: StateT = attrs.field(repr=False)
    move: MoveT
    after: StateT = attrs.field(repr=False)
    match: Match[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]

    def events(self, seat: int | None) -> tuple[EventT, ...]:
        """What a seat (`None`: a spectator) saw of the move."""
        return self.match.events(seat, since=self.match.move_count - 1)

    def __repr__(self) -> str:
        return f"<Step {str(self.move)!r}, the last of {self.match!r}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """Or Hypothesis would print the states, field by field."""
        printer.text(repr(self))


AnyStep: TypeAlias = Step[Any, Any, Any, Any, Any, Any]
Goal: TypeAlias = Callable[[AnyStep], object]


def standing(match: AnyMatch) -> AnyStep:
    """A position that a line starts from, as a step with no move."""
    return Step(None, None, match.state, match)


def walk(step: AnyStep, player: MovePicker, limit: int) -> Iterator[AnyStep]:
    """The step and those that follow, until the game ends or has had `limit` moves."""
    yield step
    match = step.match
    for _ in range(limit - match.move_count):
        if not (moves := match.legal_moves):
            return
        before = match.state
        move = player(before, moves)
        match = match.play(move)
        yield Step(before, move, match.state, match)


def following(script: Sequence[Any], otherwise: MovePicker, rng: Random) -> MovePicker:
    """Plays the script's moves in order. Where one is illegal, it skips ahead or fills in."""
    place, reach = 0, rng.choice((1, 3, 12))

    def player(state: object, moves: Sequence[Any]) -> Any:
        nonlocal place
        for ahead, move in enumerate(script[place : place + reach], 1):
            if move in moves:
                place += ahead
                return move
        return otherwise(state, moves)

    return player


def clutter(match: AnyMatch) -> int:
    """How much a reader must take in besides the moves: seats, changed fields, a long seed."""
    game = match.game
    changes = Start(game, match.players, match.options, match.setup).changes()
    return game.INFO.players.index(match.players) + len(changes) + (match.seed >= 2**16)
