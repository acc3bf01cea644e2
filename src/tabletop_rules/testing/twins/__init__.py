"""Twins: worlds that differ only in what one seat has never seen."""

from collections.abc import Mapping
from functools import partial
from types import MappingProxyType
from typing import Final

from tabletop_rules import games
from tabletop_rules.core.errors import IllegalMoveError
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.tools import known_for, tools_of
from tabletop_rules.match import AnyMatch, replay
from tabletop_rules.testing.twins import mythic_quests, penyu_quest, quest_kids
from tabletop_rules.testing.twins.kinds import AnyTwin, Fork, Twin, keeps

__all__ = ["AnyTwin", "Fork", "Twin", "twin_of"]

_BUNDLED: Final[Mapping[type, tuple[AnyGame, AnyTwin]]] = MappingProxyType(
    {
        games.mythic_quests.Options: (games.mythic_quests, mythic_quests.redeal),
        games.penyu_quest.Options: (games.penyu_quest, penyu_quest.redeal),
        games.quest_kids.Options: (games.quest_kids, quest_kids.redeal),
    }
)


def twin_of(game: AnyGame) -> AnyTwin | None:
    if own := tools_of(game).twin:
        return own
    known = known_for(game, _BUNDLED)
    if not known or not keeps(game, known[0], "Setup", "apply", "view", "events"):
        return None
    return partial(_from_the_real_game, *known)


def _from_the_real_game(
    real: AnyGame, redeal: AnyTwin, match: AnyMatch, seat: int | None, seed: int
) -> object:
    """It reads the real game, so that a fault in a wrapper of it cannot cancel out."""
    if match.game is real:
        return redeal(match, seat, seed)
    try:
        true = replay(
            real, match.players, match.seed, match.options, match.setup, match.moves, None
        )
    except IllegalMoveError:
        return None
    world = redeal(true, seat, seed)
    # A fork is a state of the real game, which a wrapper with states of its own cannot use.
    return None if isinstance(world, Fork) and true.state != match.state else world
