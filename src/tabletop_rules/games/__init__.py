"""The bundled games. Each package satisfies the `Game` protocol."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final

from tabletop_rules.core.protocol import AnySearchableGame
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids

_ALL: tuple[AnySearchableGame, ...] = (mythic_quests, penyu_quest, quest_kids)

GAMES: Final[Mapping[str, AnySearchableGame]] = MappingProxyType({g.INFO.name: g for g in _ALL})
"""Each bundled game by its name."""

__all__ = ["GAMES", "mythic_quests", "penyu_quest", "quest_kids"]
