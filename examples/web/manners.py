"""How this host likes to run each game. None of it is a rule."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

import attrs

import tabletop_rules as tr
from tabletop_rules import bots

Strength: TypeAlias = Literal["easy", "medium", "hard"]
AnyBot: TypeAlias = bots.Bot[Any, Any]


@attrs.frozen(kw_only=True)
class Manners:
    memory_game: bool = False  # What was shown once is never sent again.
    take_backs: bool = False
    slow_moves: tuple[str, ...] = ()  # A bot waits longer before these.


_MANNERS = {
    "penyu_quest": Manners(take_backs=True),
    "quest_kids": Manners(memory_game=True, slow_moves=("end",)),
}
_FORGET: Mapping[Strength, float] = {"easy": 0.7, "medium": 0.35, "hard": 0.0}


def manners_of(game: tr.AnyGame) -> Manners:
    return _MANNERS.get(game.INFO.name, Manners())


def bot_for(name: str, strength: Strength) -> AnyBot:
    game = tr.GAMES[name]
    if manners_of(game).memory_game:
        return bots.heuristic(game, forget=_FORGET[strength])
    if strength == "hard":
        return bots.search(game, simulations=200)
    return bots.heuristic(game) if strength == "medium" else bots.uniform()
