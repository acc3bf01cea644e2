"""`check_game`: play a game, and hold it to the protocol's promises."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Any, Final

import attrs
import hypothesis
from hypothesis import strategies as st

from tabletop_rules.core.checks import check_number
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import AnyGame, Game, Info, OptionsT, SetupT
from tabletop_rules.match import AnyMatch
from tabletop_rules.testing import promises
from tabletop_rules.testing.dice import Dice
from tabletop_rules.testing.games import knowledge_of
from tabletop_rules.testing.knowledge import Twin
from tabletop_rules.testing.playing import MAX_MOVES, RANDOMNESS, choose
from tabletop_rules.testing.promises.position import BrokenPromiseError, Position, Run, require
from tabletop_rules.testing.promises.processes import same_in_other_processes
from tabletop_rules.testing.reproducing import reproduction
from tabletop_rules.testing.starts import Start
from tabletop_rules.testing.strategies import Given

_MEMBERS: Final = tuple(name for name in vars(Game) if name[0] != "_")
_MATCHES: Final = 120
_CLOSE_MATCHES: Final = 12  # The others are short glances, in search of rare positions.
_MOVES_OF_A_GLANCE: Final = 60
_LOOKS_AT_EACH_KIND: Final = 3
_LOOKS: Final = 50  # After this many, one look at each kind must do.


def check_game(
    game: Game[Any, Any, Any, Any, OptionsT, SetupT],
    *,
    players: Given[int] = None,
    options: Given[OptionsT] = None,
    setup: Given[SetupT] = None,
    twin: Twin | None = None,
    effort: int = 1,
    max_moves: int = MAX_MOVES,
) -> None:
    """Raise `AssertionError` if the game breaks a promise. Each `effort` takes a few seconds.

    `twin(match, seat, seed)` gives the seed and setup of a world that differs only in what that
    seat has never seen, or `None`. The bundled games bring their own.
    """
    effort, max_moves = check_number("effort", effort, 1), check_number("max_moves", max_moves, 1)
    with _promise("the protocol"):
        missing = [name for name in _MEMBERS if not hasattr(game, name)]
        require(not missing, f"it lacks {', '.join(missing)}")
        require(isinstance(game.INFO, Info), "INFO must be an Info")
        game.Options(), game.Setup()
    knowledge = knowledge_of(game)
    run = Run(attrs.evolve(knowledge, twin=twin or knowledge.twin), Random(0))
    given = Start(game, players, options, setup)
    played = [
        _check_match(run, start, max_moves, effort, glance=number % _MATCHES >= _CLOSE_MATCHES)
        for number, start in enumerate(_starts(given, effort))
    ]
    with _promise("the ending", played[0]):
        require(
            options is not None or setup is not None or any(match.outcome for match in played),
            f"none of {len(played)} games ended within max_moves={max_moves}",
        )
    with _promise("secrecy"):
        require(not twin or run.tally["twins"], "twin gave no world in which the moves are legal")
    with _promise("determinism", played[0]):
        same_in_other_processes(played[-8:])


def _starts(given: Start, effort: int) -> Iterator[Start]:
    """The plainest start first, so that a plain fault gets a short reproduction."""
    drawn = _examples(given, _MATCHES * effort)
    rng = Random(0)
    for number in range(_MATCHES * effort):
        dice = Dice(rng.randint if number else min)
        with _promise("clear errors", passing=SetupError):
            start = drawn[number % len(drawn)].completed(dice)
        yield start


def _examples(given: Start, count: int) -> list[Start]:
    """Values of the caller's strategies, the same in every run."""
    found: list[Start] = []

    @hypothesis.seed(0)
    @hypothesis.settings(
        max_examples=count,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(st.composite(lambda draw: given.drawn(draw))())
    def collect(start: Start) -> None:
        found.append(start)

    collect()
    return found


def _check_match(run: Run, start: Start, max_moves: int, effort: int, *, glance: bool) -> AnyMatch:
    with _promise("clear errors", passing=SetupError):
        match = start.match(2**127 + run.rng.getrandbits(127))  # No other number looks like it.
    with _promise("action ids", match):
        ids = {
            move: id for id, move in enumerate(start.game.all_moves(start.players, start.options))
        }
    randomness, chosen = run.rng.choice(RANDOMNESS), {0, *(run.rng.randrange(n) for n in (20, 160))}
    if glance:
        max_moves, chosen = min(max_moves, _MOVES_OF_A_GLANCE), set()
    else:
        _check(promises.AT_THE_START, Position(run, match, ids))
    while True:
        at = Position(run, match, ids)
        _check(promises.AT_EVERY_MOVE, at)
        if at.moves:
            at.move = choose(run.knowledge, at.state, at.moves, run.rng, randomness)
            with _promise("listed if and only if accepted", match, at.move):
                after = match.play(at.move)
        with _promise("views and events", match, at.move):
            kind = _kind(at)
        # The slow checks go to the kinds of position met least, so that no rare phase is missed.
        run.tally[kind] += 1
        wanted = effort * (_LOOKS_AT_EACH_KIND if run.tally["looks"] < _LOOKS * effort else 1)
        if run.tally[kind] <= wanted or match.move_count in chosen:
            run.tally["looks"] += 1
            _check(promises.NOW_AND_THEN, at)
        if not at.moves or match.move_count == max_moves:
            return match
        match = after


def _kind(at: Position) -> object:
    game: AnyGame = at.game
    if not at.moves:
        return at.match.outcome and (at.match.outcome.reason, len(at.match.outcome.winners) > 1)
    return type(at.move), frozenset(event.kind for event in game.events(at.state, at.move, None))


def _check(checks: promises.Checks, at: Position) -> None:
    for name, check in checks.items():
        with _promise(name, at.match, at.move):
            check(at)


@contextmanager
def _promise(
    name: str,
    match: AnyMatch | None = None,
    move: object = None,
    passing: type[Exception] | tuple[()] = (),
) -> Iterator[None]:
    """Whatever goes wrong within is reported as a breach of this promise."""
    try:
        yield
    except passing:
        raise
    except Exception as error:
        plain = isinstance(error, BrokenPromiseError)
        report = f"Broken promise ({name}): {error if plain else repr(error)}"
        if match:
            report += f"\n\nTo reproduce:\n\n{reproduction(match)}"
            report += "" if move is None else f"move = game.parse_move({str(move)!r})\n"
        raise AssertionError(report) from (error.__cause__ if plain else error)
