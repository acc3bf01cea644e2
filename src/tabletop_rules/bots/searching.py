"""Looking ahead: the search bot, and the value of each move for a hint."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Self

import attrs

from tabletop_rules.bots.base import Bot, LibraryBot, Style, uniform
from tabletop_rules.bots.checks import CheckedBot, ViewCheck, check_moves
from tabletop_rules.bots.race import Race
from tabletop_rules.bots.simulation import Simulator
from tabletop_rules.bots.styles import judged_by, looking, played_by, style_of
from tabletop_rules.core.chance import shuffled
from tabletop_rules.core.checks import check_number, check_seed
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.pickling import picklable
from tabletop_rules.core.protocol import AnySearchableGame, MoveT, SearchableGame, StateT, ViewT
from tabletop_rules.core.text import shown


def search(
    game: SearchableGame[StateT, MoveT, ViewT, Any, Any, Any],
    *,
    simulations: int = 500,
    rollout: Bot[ViewT, MoveT] | None = None,
    evaluate: Callable[[StateT], Sequence[float]] | None = None,
    horizon: int | None = None,
) -> LibraryBot[ViewT, MoveT]:
    """A bot that tries its moves in worlds sampled from its view.

    After the move tried, the seats play by `rollout` for at most `horizon` moves. Then `evaluate`
    gives a number for each seat, higher for better. Each of the three defaults to the game's own.
    """
    return _searcher(game, simulations, rollout, evaluate, horizon)


def analyse(
    game: SearchableGame[Any, MoveT, ViewT, Any, Any, Any],
    view: ViewT,
    moves: Sequence[MoveT],
    *,
    seed: int,
    simulations: int = 500,
) -> tuple[tuple[MoveT, float], ...]:
    """Every move with its value from 0 to 1, best first. Each is simulated at least once."""
    return _searcher(game, simulations, None, None, None).analyse(view, moves, seed)


def _searcher(
    game: AnySearchableGame, simulations: int, rollout: Any, evaluate: Any, horizon: int | None
) -> "_SearchBot[Any, Any]":
    style, check_view = style_of(game)
    if not hasattr(game, "determinize"):
        raise SetupError("game", "must have determinize, to be searched")
    simulations = check_number("simulations", simulations, 1)
    if rollout is not None:
        if not callable(rollout):
            raise SetupError("rollout", f"must be a bot or None, not {shown(rollout)}")
        style = played_by(style, CheckedBot("rollout", rollout))
    if evaluate is not None:
        if not callable(evaluate):
            raise SetupError("evaluate", f"must be a function or None, not {shown(evaluate)}")
        style = judged_by(style, evaluate)
    if horizon is not None:
        style = looking(style, check_number("horizon", horizon, 0))
    return _SearchBot(game, simulations, style, check_view)


@attrs.frozen
class _SearchBot(Generic[ViewT, MoveT]):
    game: AnySearchableGame
    simulations: int
    style: Style = attrs.field(repr=False)
    check_view: ViewCheck = attrs.field(repr=False)

    @property
    def fallback(self) -> str:
        style, lacks = self.style, {}
        if not style.choose:
            lacks["TOOLS.heuristic"] = "plays ahead at random"
        if not (style.evaluate or style.standing):
            lacks["TOOLS.evaluate"] = f"asks only who leads after at most {style.horizon} moves"
        missing, instead = " or ".join(lacks), " and ".join(lacks.values())
        return f"{self.game.INFO.title} has no {missing}, so search {instead}." if lacks else ""

    def __call__(self, view: ViewT, moves: Sequence[MoveT], seed: int, /) -> MoveT:
        race, alike = self._race(view, moves, seed)
        rivals = [move for move in alike if move != race.usual and move in race.handicaps]
        rivals = sorted(rivals, key=race.handicaps.__getitem__)[: self.style.breadth]
        del rivals[max(self.simulations // 4, 1) :]
        return race.run(rivals, self.simulations) if rivals else race.usual

    def analyse(
        self, view: ViewT, moves: Sequence[MoveT], seed: int
    ) -> tuple[tuple[MoveT, float], ...]:
        race, alike = self._race(view, moves, seed)
        winner = race.run(list(alike)[1:], max(self.simulations, len(alike)))
        return tuple(
            [(move, value) for tried, value in race.ranking(winner) for move in alike[tried]]
        )

    def _race(
        self, view: ViewT, moves: Sequence[MoveT], seed: int
    ) -> tuple[Race[MoveT], dict[MoveT, list[MoveT]]]:
        """The race, and the moves that each runner stands for. The usual one comes first."""
        check_moves(moves)
        self.check_view(view)
        style = self.style
        simulator = Simulator(self.game, style, view, moves, seed := check_seed(seed))
        usual: MoveT = (style.choose or uniform())(view, moves, seed)
        groups: dict[object, list[MoveT]] = {}
        for move in dict.fromkeys((usual, *shuffled(moves, seed, 0))):
            kind = style.likeness(view, move) if style.likeness else move
            groups.setdefault(kind, []).append(move)
        handicaps = style.candidates(view, moves) if style.candidates else dict.fromkeys(moves, 0.0)
        caution = style.caution if style.choose else 0.0  # A random move earns no trust.
        race = Race(usual, handicaps, simulator.value, caution)
        return race, {group[0]: group for group in groups.values()}

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        return _SearchBot, (picklable(self.game), self.simulations, self.style, self.check_view)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __copy__(self) -> Self:
        return self
