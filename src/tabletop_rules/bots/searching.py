"""Looking ahead: the search bot, and the value of each move for a hint."""

from collections.abc import Callable, Sequence
from typing import Any, Final, Generic, NamedTuple

import attrs

from tabletop_rules.bots.checks import check_movers_view, check_moves, choice_of, has_recall
from tabletop_rules.bots.endgame import minding_the_end
from tabletop_rules.bots.players import Bot, LibraryBot, uniform
from tabletop_rules.bots.race import Race
from tabletop_rules.bots.simulation import HORIZON, Rules, Simulator, kinds_of
from tabletop_rules.core.chance import shuffled
from tabletop_rules.core.checks import check_number
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import AnySearchableGame, MoveT, SearchableGame, StateT, ViewT
from tabletop_rules.core.tools import Tools, tools_of

_RIVALS: Final = 3
"""Where moves have handicaps, the search bot tries only so many. A hint tries all."""
_CAUTION: Final = 1.0
"""By how many standard errors a move must beat the heuristic's."""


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
    return searcher(game, simulations, rollout, evaluate, horizon)


def analyse(
    game: SearchableGame[Any, MoveT, ViewT, Any, Any, Any],
    view: ViewT,
    moves: Sequence[MoveT],
    *,
    seed: int,
    simulations: int = 500,
) -> tuple[tuple[MoveT, float], ...]:
    """Every move with the chance to win after it, best first. Each is simulated at least once."""
    ranking = searcher(game, simulations).analyse(view, moves, seed)
    most = ranking[0].chance  # A move that merely seems better than the best is put level with it.
    return tuple([(move, min(chance, most)) for alike, chance in ranking for move in alike])


def searcher(
    game: AnySearchableGame,
    simulations: int,
    rollout: Any = None,
    evaluate: Any = None,
    horizon: int | None = None,
) -> "SearchBot[Any, Any]":
    """An argument replaces its tool, and those that were made to go with that one."""
    tools = tools_of(game)
    if not hasattr(game, "determinize"):
        raise SetupError("game", "must have determinize, to be searched")
    if rollout is not None:
        tools = attrs.evolve(
            tools, heuristic=rollout, endgame=None, rollout=None, quick_rollout=None, shortlist=None
        )
    if evaluate is not None:
        tools = attrs.evolve(tools, evaluate=evaluate, shortlist=None, alike=None)
    if horizon is not None:
        tools = attrs.evolve(tools, horizon=horizon, at_rest=None)
    simulations = check_number("simulations", simulations, 1)
    return SearchBot(game.INFO.title, simulations, Rules.of(game), tools, has_recall(game))


@attrs.frozen
class SearchBot(Generic[ViewT, MoveT]):
    title: str
    simulations: int
    rules: Rules = attrs.field(repr=False)
    tools: Tools = attrs.field(repr=False)
    needs_recall: bool = attrs.field(repr=False)

    @property
    def fallback(self) -> str:
        tools, lacks = self.tools, {}
        if not tools.heuristic:
            lacks["TOOLS.heuristic"] = "plays ahead at random"
        if not tools.evaluate:
            horizon = HORIZON if tools.horizon is None else tools.horizon
            lacks["TOOLS.evaluate"] = f"asks only who leads after at most {horizon} moves"
        missing, instead = " or ".join(lacks), " and ".join(lacks.values())
        return f"{self.title} has no {missing} of its own, so search {instead}." if lacks else ""

    def __call__(self, view: ViewT, moves: Sequence[MoveT], seed: int, /) -> MoveT:
        race, alike = self._race(view, moves, seed)
        rivals = [move for move in alike if move != race.usual and move in race.handicaps]
        if any(race.handicaps.values()):
            rivals = sorted(rivals, key=race.handicaps.__getitem__)[:_RIVALS]
        del rivals[max(self.simulations // 4, 1) :]
        return race.run(rivals, self.simulations) if rivals else race.usual

    def analyse(self, view: ViewT, moves: Sequence[MoveT], seed: int) -> "list[Valued[MoveT]]":
        race, alike = self._race(view, moves, seed)
        ranking = race.rank(list(alike)[1:], max(self.simulations, len(alike)))
        return [Valued(alike[move], chance) for move, chance in ranking]

    def _race(
        self, view: ViewT, moves: Sequence[MoveT], seed: int
    ) -> tuple[Race[MoveT], dict[MoveT, list[MoveT]]]:
        """The race, and the moves that each runner stands for. The usual one comes first."""
        check_moves(moves)
        check_movers_view(view, needs_recall=self.needs_recall)
        rules, tools = self.rules, self.tools
        usual = choice_of("rollout", tools.heuristic or uniform(), view, moves, seed)
        usual = minding_the_end(rules, tools, view, moves, usual, seed)
        handicaps = tools.shortlist(view, moves) if tools.shortlist else dict.fromkeys(moves, 0.0)
        # A random move earns no trust, and handicaps already favour the heuristic's.
        caution = _CAUTION if tools.heuristic and not any(handicaps.values()) else 0.0
        race = Race(usual, handicaps, Simulator(rules, tools, view, moves, seed).value, caution)
        return race, kinds_of(tools, view, (usual, *shuffled(moves, seed, 0)))


class Valued(NamedTuple, Generic[MoveT]):
    """Moves that are alike, and the chance to win after any of them."""

    moves: Sequence[MoveT]
    chance: float
