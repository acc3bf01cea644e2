"""Twin worlds: asking for one, and playing the moves in it."""

from collections.abc import Iterable, Iterator
from operator import is_
from typing import Any

import attrs

from tabletop_rules.core.errors import IllegalMoveError, TabletopError
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.text import shown
from tabletop_rules.core.tools import Fork, Twin, inherited_from, tools_of
from tabletop_rules.match import AnyMatch, replay, script_of
from tabletop_rules.testing.promises.position import BrokenPromiseError, Position, ToolError
from tabletop_rules.testing.promises.values import fields, reader


@attrs.frozen
class World:
    state: Any
    last_step: tuple[Any, Any] | None
    """The state before the last move, and that move."""
    other_start: Any = None

    @property
    def has_other_moves(self) -> bool:
        return isinstance(self.other_start, tuple) and len(self.other_start) == 3

    def __str__(self) -> str:
        if isinstance(self.other_start, Fork):
            return self.other_start.description
        seed, setup, *moves = self.other_start
        return f"seed={seed}, setup={setup!r}" + "".join(
            f", moves={[str(move) for move in each]}" for each in moves
        )


def twin_of(game: AnyGame) -> Twin | None:
    """A parent's twin is shown the parent's match, where a variant's fault cannot cancel out."""
    twin = tools_of(game).twin
    parents = [each for each in inherited_from(game, "twin") if not isinstance(each, type)]
    if not (twin and parents):
        return twin

    def inherited(match: AnyMatch, seat: int | None, seed: int) -> Any:
        try:
            original = replay(parents[0], script_of(match))
        except TabletopError:
            return None
        return twin(original, seat, seed) if original.state == match.state else None

    return inherited


def twin_world(at: Position, seat: int | None) -> World | None:
    """A world in which the moves are not legal is one that the seat can rule out, so no twin."""
    run = at.run
    run.tally["calls of the twin"] += 1
    try:
        other_start = run.twin(at.match, seat, run.rng.getrandbits(128)) if run.twin else None
        if not other_start:
            return None
        world = _played_out(
            at, other_start if isinstance(other_start, Fork) else _read(at, other_start)
        )
    except ToolError:
        raise
    except Exception as error:
        # A twin that trips in a rare position shows no fault in the game, so it is only reported.
        run.tally["errors of the twin"] += 1
        if run.tally["errors of the twin"] > 1 + run.tally["calls of the twin"] / 50:
            raise BrokenPromiseError(f"the twin raised {error!r}") from error
        if run.tally["errors of the twin"] == 1:
            run.notes.append(f"a few twins could not be built: {error!r}")
        return None
    run.tally["legal twins"] += world is not None
    return world


def other_worlds(at: Position, seat: int | None) -> Iterator[Any]:
    """States that the same moves lead to, by other luck or with other secrets."""
    for _ in range(8):
        seed = at.run.rng.getrandbits(64)
        yield _reseeded(at.state, at.match.seed, seed)
        for world in (_played_out(at, (seed, at.match.setup)), twin_world(at, seat)):
            if world:
                yield world.state


def _reseeded(value: Any, old: int, new: int) -> Any:
    """A copy with another future, as far as the seed can be found in its fields."""
    if not reader(type(value)):
        return value
    parts = {
        name: new
        if type(part) is int and (part == old or name == "seed")
        else _reseeded(part, old, new)
        for name, part in fields(value).items()
    }
    if all(map(is_, parts.values(), fields(value).values())):
        return value
    if isinstance(value, tuple):
        return tuple.__new__(type(value), parts.values())
    other = object.__new__(type(value))
    for name, part in parts.items():
        object.__setattr__(other, name, part)
    return other


def _read(at: Position, other_start: Any) -> tuple[Any, ...]:
    whole = tuple(other_start) if isinstance(other_start, Iterable) else ()
    if len(whole) == 2:
        return whole
    if len(whole) != 3 or isinstance(whole[2], str) or not isinstance(whole[2], Iterable):
        wanted = "(seed, setup), (seed, setup, moves) or None"
        raise ToolError("twin", f"must give {wanted}, not {shown(other_start)}")
    moves = tuple([at.game.parse_move(m) if isinstance(m, str) else m for m in whole[2]])
    return (*whole[:2], moves) if moves != at.match.moves else whole[:2]


def _played_out(at: Position, other_start: Fork | tuple[Any, ...]) -> World | None:
    match, game = at.match, at.game
    if isinstance(other_start, Fork):
        state, moves = other_start.state, other_start.moves
    else:
        seed, setup, *other = other_start
        setup = game.Setup() if setup is None else setup
        state = game.new_game(match.players, seed=seed, options=match.options, setup=setup)
        moves = other[0] if other else match.moves
    step = None
    try:
        for move in moves:
            step, state = (state, move), game.apply(state, move)
    except IllegalMoveError:
        return None
    return World(state, step, other_start)
