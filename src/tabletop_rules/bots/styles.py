"""Finding what the bots know of a game: from its `TOOLS`, or from the table of bundled games."""

from collections.abc import Callable, Sequence
from types import MappingProxyType, ModuleType, UnionType
from typing import Any, Final

import attrs

from tabletop_rules import games
from tabletop_rules.bots import mythic_quests, penyu_quest, quest_kids
from tabletop_rules.bots.base import Bot, Evaluate, Style, any_of
from tabletop_rules.bots.checks import CheckedBot, ViewCheck, check_legal
from tabletop_rules.core.errors import TabletopError
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.tools import known_for, tools_of

# By the class of the options, which a variant of a game shares and a namesake does not.
_BUNDLED: Final = MappingProxyType(
    {
        game.Options: (game, style)
        for game, style in (
            (games.mythic_quests, mythic_quests.STYLE),
            (games.penyu_quest, penyu_quest.STYLE),
            (games.quest_kids, quest_kids.STYLE),
        )
    }
)


def style_of(game: AnyGame, *, forget: float = 0.0) -> tuple[Style, ViewCheck]:
    """What the bots know of the game, and the check that a view is its mover's."""
    tools, bundled = tools_of(game), known_for(game, _BUNDLED)
    try:
        state = game.new_game(game.INFO.players[0], seed=0)
        view = game.view(state, 0, recall=True)
    except TabletopError:  # It does not start without options, so there is none to look at.
        state = view = None
    style = Style()
    if bundled:
        parent, style = bundled
        if forget and style.forgetful:
            style = attrs.evolve(style, choose=style.forgetful(forget))
        style = _inherited(game, state, view, parent, style)
    if tools.heuristic:
        style = played_by(style, CheckedBot("TOOLS.heuristic", tools.heuristic))
    style = looking(judged_by(style, tools.evaluate), tools.horizon)
    return style, ViewCheck(game.INFO.title, None if view is None else type(view).__module__)


def played_by(style: Style, bot: Bot[Any, Any] | None) -> Style:
    return attrs.evolve(_unguided(style), choose=bot, forgetful=None, rollout=None, quick=None)


def judged_by(style: Style, evaluate: Evaluate | None) -> Style:
    """With another aim, what is known of the moves' worth no longer holds."""
    if evaluate is None:
        return style
    return attrs.evolve(_unguided(style), evaluate=evaluate, likeness=None)


def _unguided(style: Style) -> Style:
    return attrs.evolve(style, candidates=None, breadth=None)


def looking(style: Style, horizon: int | None) -> Style:
    return style if horizon is None else attrs.evolve(style, horizon=horizon, at_rest=None)


def _inherited(
    game: AnyGame, state: object, view: object, parent: ModuleType, style: Style
) -> Style:
    """As much of a bundled game's style as holds for this game, which may be a variant of it."""

    def keeps(*members: str) -> bool:
        same = (getattr(game, name, None) is getattr(parent, name) for name in members)
        return isinstance(state, parent.State) and all(same)

    def adapted(bot: Bot[Any, Any]) -> Bot[Any, Any]:
        if keeps("legal_moves", "view"):
            return _Bundled(bot, parent.Move, parent.determinize, parent.legal_moves)
        return _AmongKnownMoves(bot, parent.Move)

    if not keeps("score", "leaders"):
        style = attrs.evolve(style, standing=None, at_rest=None, horizon=Style().horizon)
    if not keeps("to_move", "legal_moves", "view"):
        style = attrs.evolve(style, quick=None)
    if not keeps("apply", "legal_moves", "view", "leaders", "determinize"):
        style = attrs.evolve(_unguided(style), likeness=None)
    if style.choose and all(hasattr(view, field.name) for field in attrs.fields(parent.View)):
        return attrs.evolve(
            style, choose=adapted(style.choose), rollout=style.rollout and adapted(style.rollout)
        )
    return played_by(style, None)


@attrs.frozen
class _Bundled:
    """A bundled heuristic, for a game with the bundled moves. It checks them when in doubt."""

    choose: Bot[Any, Any]
    kinds: UnionType
    determinize: Callable[..., object]
    legal_moves: Callable[[Any], Sequence[object]]

    def __call__(self, view: object, moves: Sequence[Any], seed: int, /) -> Any:
        if not all(isinstance(move, self.kinds) for move in moves):
            self._check(view, moves)
        try:
            return self.choose(view, moves, seed)
        except (LookupError, AssertionError, ValueError):
            self._check(view, moves)  # They may be those of another position.
            raise

    def _check(self, view: object, moves: Sequence[Any]) -> None:
        check_legal(moves, self.legal_moves(self.determinize(view, seed=0)))


@attrs.frozen
class _AmongKnownMoves:
    """The same for a variant. It makes a move of a new kind only if there is no other."""

    choose: Bot[Any, Any]
    kinds: UnionType

    def __call__(self, view: object, moves: Sequence[Any], seed: int, /) -> Any:
        known = [move for move in moves if isinstance(move, self.kinds)]
        return self.choose(view, known, seed) if known else any_of(moves, seed)
