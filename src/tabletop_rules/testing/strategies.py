"""The Hypothesis strategies. Each shrinks to few moves, then to few players and default options."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from hypothesis import note, strategies as st

from tabletop_rules.bots.players import Bot
from tabletop_rules.core.checks import check_number, check_players
from tabletop_rules.core.dice import dice_of
from tabletop_rules.core.protocol import EventT, Game, MoveT, OptionsT, SetupT, StateT, ViewT
from tabletop_rules.core.tools import tools_of
from tabletop_rules.match import AnyMatch, Match
from tabletop_rules.testing.choosing import completed_options, strategy_of, suited_setup
from tabletop_rules.testing.drawing import Corner, anywhere
from tabletop_rules.testing.lines import AnyStep, Goal, Step
from tabletop_rules.testing.pickers import MAX_MOVES, Pickers
from tabletop_rules.testing.reproducing import reproduction
from tabletop_rules.testing.starts import Given as Given, Start
from tabletop_rules.testing.tickets import Ballast, Tickets


def options(
    game: Game[Any, Any, Any, Any, OptionsT, Any], players: int | None = None
) -> st.SearchStrategy[OptionsT]:
    """Options that suit this many players; by default, every number of players."""
    tool = tools_of(game).options
    counts = game.INFO.players if players is None else [check_players(game.INFO, players)]
    own = strategy_of("options", tool, max(counts)) if tool else st.just({})

    @st.composite
    def options(draw: st.DrawFn) -> Any:
        return completed_options(game, dice_of(draw), counts, lambda: draw(own))

    return options().filter(lambda options: Start(game, None, options, None).suits(counts))


def setups(
    game: Game[Any, Any, Any, Any, OptionsT, SetupT],
    players: int | None = None,
    options: OptionsT | None = None,
) -> st.SearchStrategy[SetupT]:
    """Setups that `new_game` accepts with these players (by default, four) and options."""
    tool = tools_of(game).setups
    if players is None:
        players = min(game.INFO.players, key=lambda count: abs(count - 4))
    start = Match.start(game, players, seed=0, options=options)
    if not tool:
        return st.just(start.setup)
    own = strategy_of("setups", tool, start.players, start.options)
    return own.map(partial(suited_setup, game, start.players, start.options))


def matches(
    game: Game[StateT, MoveT, ViewT, EventT, OptionsT, SetupT],
    *,
    where: Callable[[StateT], object] | None = None,
    players: Given[int] = None,
    options: Given[OptionsT] = None,
    setup: Given[SetupT] = None,
    max_moves: int = MAX_MOVES,
    policy: Bot[ViewT, MoveT] | None = None,
) -> st.SearchStrategy[Match[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]]:
    """Matches in their opening, middle or end; or at the first state for which `where` holds.

    For the later ones too, use `steps`. `policy` is a bot, which then makes every move.
    """
    goal = None if where is None else lambda step: where(step.after)
    given = Start(game, players, options, setup)
    last_step = _drawer(given, goal, 0, max_moves, policy, first_only=True)

    @st.composite
    def matches(draw: st.DrawFn) -> AnyMatch:
        return last_step(draw).match

    return matches()


def states(
    game: Game[StateT, MoveT, ViewT, Any, OptionsT, SetupT],
    *,
    where: Callable[[StateT], object] | None = None,
    players: Given[int] = None,
    options: Given[OptionsT] = None,
    setup: Given[SetupT] = None,
    max_moves: int = MAX_MOVES,
    policy: Bot[ViewT, MoveT] | None = None,
) -> st.SearchStrategy[StateT]:
    """The states of `matches`."""
    return matches(
        game,
        where=where,
        players=players,
        options=options,
        setup=setup,
        max_moves=max_moves,
        policy=policy,
    ).map(state_of)


def steps(
    game: Game[StateT, MoveT, ViewT, EventT, OptionsT, SetupT],
    *,
    where: Callable[[Step[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]], object] | None = None,
    players: Given[int] = None,
    options: Given[OptionsT] = None,
    setup: Given[SetupT] = None,
    max_moves: int = MAX_MOVES,
    policy: Bot[ViewT, MoveT] | None = None,
) -> st.SearchStrategy[Step[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]]:
    """Single moves from anywhere in a match, early or late; with `where`, those that meet it."""
    goal = None if where is None else lambda step: step.match.move_count and where(step)
    given = Start(game, players, options, setup)
    last_step = _drawer(given, goal, 1, max_moves, policy, first_only=False)

    @st.composite
    def steps(draw: st.DrawFn) -> AnyStep:
        return last_step(draw)

    return steps()


def state_of(match: Match[StateT, Any, Any, Any, Any, Any]) -> StateT:
    """Hypothesis prints this name and the match, in place of the state's private fields."""
    return match.state


def _drawer(
    given: Start,
    goal: Goal | None,
    min_moves: int,
    max_moves: int,
    policy: Bot[Any, Any] | None,
    *,
    first_only: bool,
) -> Callable[[st.DrawFn], AnyStep]:
    pickers = Pickers(given.game, policy)
    max_moves = check_number("max_moves", max_moves, min_moves, 1_000_000)
    corner = goal and Corner(given, pickers, goal, max_moves, first_only)

    @_untraced()
    def last_step(draw: st.DrawFn) -> AnyStep:
        if corner:
            corner.known()  # Before any draw, or Hypothesis would try to shrink "never met".
        fixed, tickets, ballast = given.drawn(draw), Tickets.drawn(draw), Ballast(draw)
        if corner:
            step = corner.step(tickets, ballast, fixed)
        else:
            step = anywhere(tickets, ballast, fixed, pickers, min_moves, max_moves)
        ballast.complete(step.match)
        note(_Reproduction(step.match))
        return step

    return last_step


@contextmanager
def _untraced() -> Iterator[None]:
    """After a failure Hypothesis traces every line, which on Python 3.11 slows play tenfold.

    The lines that it wants are the test's. A debugger's or coverage's tracer is left alone.
    """
    tracer = sys.gettrace()
    if not str(getattr(tracer, "__module__", "")).startswith("hypothesis."):
        yield
        return
    sys.settrace(None)
    try:
        yield
    finally:
        sys.settrace(tracer)


class _Reproduction:
    """Written out only if Hypothesis reports the example."""

    def __init__(self, match: AnyMatch) -> None:
        self.match = match

    def __repr__(self) -> str:
        return f"To reproduce:\n\n{reproduction(self.match)}"
