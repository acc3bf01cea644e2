"""The Hypothesis strategies. Each shrinks to few moves, then to few players and default options."""

from collections.abc import Callable
from functools import partial
from typing import Any

from hypothesis import note, strategies as st

from tabletop_rules.bots.players import Bot
from tabletop_rules.core.checks import check_number, check_players
from tabletop_rules.core.dice import dice_of
from tabletop_rules.core.protocol import EventT, Game, MoveT, OptionsT, SetupT, StateT, ViewT
from tabletop_rules.core.tools import Player, tools_of
from tabletop_rules.match import AnyMatch, Match
from tabletop_rules.testing.choosing import strategy_of, suited_setup
from tabletop_rules.testing.declared import completed_options
from tabletop_rules.testing.drawing import Source
from tabletop_rules.testing.engine import MAX_MOVES, AnyStep, Step
from tabletop_rules.testing.reproducing import reproduction, statements
from tabletop_rules.testing.searching import Goal
from tabletop_rules.testing.starts import Given, Start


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

    return options().filter(lambda it: not any(Start(game, n, it, None).fault() for n in counts))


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
    return _matches(_source(Start(game, players, options, setup), policy, max_moves, 0, goal))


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
    goal = None if where is None else lambda step: where(step.after)
    source = _source(Start(game, players, options, setup), policy, max_moves, 0, goal)
    return _matches(source, reproduction).map(state_of)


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
    source = _source(Start(game, players, options, setup), policy, max_moves, 1, goal)

    @st.composite
    def steps(draw: st.DrawFn) -> AnyStep:
        step = source.step(draw)
        note(_Note(statements, step.match))
        return step

    return steps()


def state_of(match: Match[StateT, Any, Any, Any, Any, Any]) -> StateT:
    """Hypothesis prints this name and the match, in place of the state's private fields."""
    return match.state


def _source(
    given: Start, policy: Player | None, max_moves: int, min_moves: int, goal: Goal | None
) -> Source:
    max_moves = check_number("max_moves", max_moves, min_moves, 1_000_000)
    return Source(given, tools_of(given.game), policy, max_moves, min_moves, goal)


def _matches(
    source: Source, write: Callable[[AnyMatch], str] = statements
) -> st.SearchStrategy[AnyMatch]:
    """By default the note leaves the name `state` alone: a stateful test's report needs it."""

    @st.composite
    def matches(draw: st.DrawFn) -> AnyMatch:
        match = source.step(draw).match
        note(_Note(write, match))
        return match

    return matches()


class _Note:
    """Written out only if Hypothesis reports the example."""

    def __init__(self, write: Callable[[AnyMatch], str], match: AnyMatch) -> None:
        self.write, self.match = write, match

    def __repr__(self) -> str:
        return f"To reproduce:\n\n{self.write(self.match)}"
