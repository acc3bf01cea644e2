"""`check_game`: play a game, and hold it to the protocol's promises."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from tabletop_rules.bots.players import Bot
from tabletop_rules.core.checks import check_number
from tabletop_rules.core.protocol import Game, MoveT, OptionsT, SetupT, StateT, ViewT
from tabletop_rules.core.tools import tools_of
from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.engine import MAX_MOVES, Engine, check_effort
from tabletop_rules.testing.promises.blame import BrokenPromiseError
from tabletop_rules.testing.promises.members import has_the_members
from tabletop_rules.testing.promises.position import Run
from tabletop_rules.testing.promises.tour import MATCHES, Tour
from tabletop_rules.testing.promises.twins import twin_of
from tabletop_rules.testing.report import Report, failure_of, report_of
from tabletop_rules.testing.starts import Given, Start


def check_game(
    game: Game[StateT, MoveT, ViewT, Any, OptionsT, SetupT],
    *,
    players: Given[int] = None,
    options: Given[OptionsT] = None,
    setup: Given[SetupT] = None,
    twin: Callable[[AnyMatch, int | None, int], tuple[Any, ...] | None] | None = None,
    effort: float = 1,
    max_moves: int = MAX_MOVES,
    pieces: Callable[[StateT], Iterable[Hashable]] | None = None,
    policy: Bot[ViewT, MoveT] | None = None,
    strict: bool = False,
) -> Report:
    """Raise `AssertionError` if the game breaks a promise. Each `effort` takes some seconds.

    `twin(match, seat, seed)` gives `(seed, setup)`, with `moves` and then `chance` if it likes, for
    a world that differs only in what that seat has never seen; or `None`. `pieces(state)` lists
    every piece. Both default to the game's own. With `strict`, a promise that could not be tried
    is a failure.
    """
    effort, max_moves = check_effort(effort), check_number("max_moves", max_moves, 1)
    has_the_members(game)
    tools = tools_of(game)
    givens = Start(game, players, options, setup).examples(round(MATCHES * effort))
    engine = Engine(givens, tools, policy, max_moves)
    run = Run(engine, twin or twin_of(game), pieces or tools.pieces, effort)
    try:
        Tour(run).check(twin_given=twin is not None)
    except BrokenPromiseError as broken:
        raise failure_of(broken, run) from broken.__cause__
    report = report_of(run)
    if strict and report.unchecked:
        raise AssertionError(f"Unchecked promises: {', '.join(sorted(report.unchecked))}\n{report}")
    return report
