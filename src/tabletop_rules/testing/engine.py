"""The play engine of the strategies, `find` and the kit: starts, players, and lines of play."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Final, Generic, TypeAlias

import attrs

from tabletop_rules.bots.checks import choice_of
from tabletop_rules.core.dice import Dice
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.protocol import AnyGame, EventT, MoveT, OptionsT, SetupT, StateT, ViewT
from tabletop_rules.core.tools import Player, Tools, loaded
from tabletop_rules.match import AnyMatch, Match
from tabletop_rules.testing.habits import Picker, at_the_ends, with_favourites, with_lapses
from tabletop_rules.testing.starts import Start

MAX_MOVES: Final = 2_000
"""Where play stops, since stubborn players can go on for ever. It is no ending."""

# Work is counted in moves and not by a clock, so that every run gives the same answer.
_COST_OF_A_DEAL: Final = 3
_COST_OF_VARYING: Final = 12
_COST_OF_A_BOT: Final = 2

_RANDOMNESS: Final = (0.1, 0.1, 0.5, 1.0)  # The share of moves that are uniform, and not steered.
_LAPSES: Final = (0.0, 0.1, 0.3)  # The share of moves at which a habit is forgotten.


@attrs.frozen(repr=False)
class Step(Generic[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]):
    """One move, with the states before and after it. `match` ends with the move."""

    before: StateT = attrs.field(repr=False)
    move: MoveT
    after: StateT = attrs.field(repr=False)
    match: Match[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]

    def events(self, seat: int | None) -> tuple[EventT, ...]:
        """What a seat (`None`: a spectator) saw of the move."""
        return last_events(self.match, seat)

    def __repr__(self) -> str:
        return f"<Step {str(self.move)!r}, the last of {self.match!r}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """Or Hypothesis would print the states, field by field."""
        printer.text(repr(self))


AnyStep: TypeAlias = Step[Any, Any, Any, Any, Any, Any]


def last_events(match: AnyMatch, seat: int | None) -> tuple[Any, ...]:
    return match.events(seat, since=max(match.move_count - 1, 0))


def kind_of(match: AnyMatch) -> str:
    """What has just happened. Every tool reaches the rare by giving each kind an equal share."""
    kinds = sorted({event.kind for event in last_events(match, None)})
    ending = (outcome := match.outcome) and (outcome.reason, len(outcome.winners) > 1)
    return f"{type(match.last_move).__name__} {kinds} {ending}"


def check_effort(effort: float) -> float:
    with Checker() as check:
        return check.real("effort", effort, 0.01, 1_000_000)


@attrs.define(eq=False)
class Engine:
    """`givens` are what the caller fixed, in each case. A `policy` stands in for every player."""

    givens: Sequence[Start]
    tools: Tools
    policy: Player | None
    max_moves: int
    rng: Random = attrs.field(factory=lambda: Random(0), kw_only=True)
    work: int = attrs.field(default=0, init=False)
    starts: int = attrs.field(default=0, init=False)
    endings: int = attrs.field(default=0, init=False)

    @property
    def game(self) -> AnyGame:
        return self.givens[0].game

    def start(self, *, normal: bool = False) -> Start:
        """What is open is varied. A `normal` start has the default options and setup instead."""
        given, dice = self.rng.choice(self.givens), Dice(self.rng.randint)
        return (given.normal if normal else given).completed(lambda part: dice)

    def opening(self, start: Start, seed: int | None = None, *, normal: bool = False) -> AnyStep:
        """A step with no move. Its seed is as small as it can be, and yet seldom come twice."""
        seed = self.rng.randrange(1_000 + 100 * self.starts) if seed is None else seed
        self.starts += 1
        self.work += _COST_OF_A_DEAL + (0 if normal else _COST_OF_VARYING)
        match = start.match(seed)
        return Step(None, None, match.state, match)

    def line(self, match: AnyMatch, player: Picker, limit: int) -> Iterator[AnyStep]:
        """The steps that follow, until the game ends or has had `limit` moves."""
        for _ in range(min(limit, self.max_moves) - match.move_count):
            if not (moves := match.legal_moves):
                break
            before = match.state
            match = match.play(move := player(before, moves))
            self.work += 1
            yield Step(before, move, match.state, match)
        self.endings += match.to_move is None

    def anyone(self) -> Picker:
        """Someone to play every seat, or now and then one for each."""
        if self.policy or self.rng.random() < 0.75:
            return self._one()
        seats: dict[int | None, Picker] = defaultdict(self._one)
        return lambda state, moves: seats[self.game.to_move(state)](state, moves)

    def uniform(self) -> Picker:
        return self.steered(1)

    def steered(self, randomness: float | None = None) -> Picker:
        """Follows the game's `steer`, but for a share of uniform moves."""
        if self.policy:
            return self._led_by("policy", self.policy)
        rng, steer = self.rng, loaded(self.tools.steer)
        share = rng.choice(_RANDOMNESS) if randomness is None else randomness

        def pick(state: object, moves: Sequence[Any]) -> Any:
            if steer and len(moves) > 1 and rng.random() >= share:
                moves = steer(state, moves, rng.getrandbits(32)) or moves
            return rng.choice(moves)

        return pick

    def habitual(self) -> Picker:
        if self.policy:
            return self.steered()
        habit = with_favourites if self.rng.random() < 0.6 else at_the_ends
        return with_lapses(habit(self.rng), self.rng.choice(_LAPSES), self.rng)

    def skilled(self) -> Picker:
        """Plays to win, and so ends a game that would drift for ever."""
        rng, tools = self.rng, self.tools
        if self.policy or not (bot := tools.rollout or tools.heuristic):
            return self.anyone()
        pick, quick = self._led_by("TOOLS.heuristic", bot), loaded(tools.quick_rollout)
        skill: Picker = (lambda state, moves: quick(state, rng.getrandbits(64))) if quick else pick
        return with_lapses(skill, rng.choice(_LAPSES), rng)

    def _one(self) -> Picker:
        steer, bot = self.tools.steer, self.tools.heuristic
        if self.rng.random() < (0.7 if steer else 0.3):
            return self.steered()
        # Where `steer` leads the way, a heuristic would only be slower.
        return self.skilled() if bot and not steer and self.rng.random() < 0.3 else self.habitual()

    def _led_by(self, name: str, bot: Player) -> Picker:
        game, rng = self.game, self.rng

        def pick(state: object, moves: Sequence[Any]) -> Any:
            self.work += _COST_OF_A_BOT
            view = game.view(state, game.to_move(state), recall=True)
            return choice_of(name, bot, view, moves, rng.getrandbits(64))

        return pick
