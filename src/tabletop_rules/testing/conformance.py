"""`check_game`: play a game, and hold it to the protocol's promises."""

from collections.abc import Callable, Hashable, Iterable
from random import Random
from typing import Any, Final

from tabletop_rules.bots.players import Bot
from tabletop_rules.core.checks import check_number
from tabletop_rules.core.protocol import (
    MEMBERS,
    AnyGame,
    Game,
    Info,
    MoveT,
    OptionsT,
    SetupT,
    StateT,
    ViewT,
)
from tabletop_rules.core.tools import Fork, tools_of
from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.pickers import MAX_MOVES, Pickers
from tabletop_rules.testing.promises.blame import promise
from tabletop_rules.testing.promises.coverage import every_value_is_sampled
from tabletop_rules.testing.promises.position import Run, require
from tabletop_rules.testing.promises.processes import same_in_other_processes
from tabletop_rules.testing.promises.tour import MATCHES, Tour
from tabletop_rules.testing.promises.worlds import twin_of
from tabletop_rules.testing.report import Report, report_of
from tabletop_rules.testing.starts import Given, Start, check_effort

_SEED: Final = 0


def check_game(
    game: Game[StateT, MoveT, ViewT, Any, OptionsT, SetupT],
    *,
    players: Given[int] = None,
    options: Given[OptionsT] = None,
    setup: Given[SetupT] = None,
    twin: Callable[[AnyMatch, int | None, int], tuple[Any, ...] | Fork | None] | None = None,
    effort: float = 1,
    max_moves: int = MAX_MOVES,
    pieces: Callable[[StateT], Iterable[Hashable]] | None = None,
    policy: Bot[ViewT, MoveT] | None = None,
    strict: bool = False,
) -> Report:
    """Raise `AssertionError` if the game breaks a promise. Each `effort` takes a few seconds.

    `twin(match, seat, seed)` gives `(seed, setup)` or `(seed, setup, moves)` for a world that
    differs only in what that seat has never seen, or `None`. `pieces(state)` lists every piece.
    Both default to the game's own. With `strict`, a promise that could not be tried is a failure.
    """
    effort, max_moves = check_effort(effort), check_number("max_moves", max_moves, 1)
    _has_the_members(game)
    pickers = Pickers(game, policy)
    run = Run(game, twin or twin_of(game), pieces or tools_of(game).pieces, effort, Random(_SEED))
    tour = Tour(run, pickers, max_moves)
    played = tour.play(Start(game, players, options, setup).examples(round(MATCHES * effort)))
    if not run.tally["endings"]:
        why = f"none of {len(played)} games ended within max_moves={max_moves}"
        with promise("the ending", played[0]):
            require(any(given is not None for given in (options, setup, policy)), why)
        run.notes.append(why)
    with promise("secrecy"):
        legal = run.tally["legal twins"]
        require(not twin or legal, "twin gave no world in which the moves are legal")
    if run.samples:
        every_value_is_sampled(run, tour.fair_positions())
    with promise("determinism", played[0]):
        same_in_other_processes(run, played[-8:])
    report = report_of(run)
    if strict and report.unchecked:
        raise AssertionError(f"Unchecked promises: {', '.join(sorted(report.unchecked))}\n{report}")
    return report


def _has_the_members(game: AnyGame) -> None:
    with promise("the protocol"):
        missing = [name for name in MEMBERS if not hasattr(game, name)]
        require(not missing, f"it lacks {', '.join(missing)}")
        require(isinstance(game.INFO, Info), "INFO must be an Info")
        game.Options(), game.Setup()
