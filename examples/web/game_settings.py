"""How this host likes to run each game. None of it is a rule, and any other game gets `PLAIN`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import attrs

import tabletop_rules as tr
from tabletop_rules import bots
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids

STRENGTHS = ("easy", "medium", "hard")
_FORGET = {"easy": 0.7, "medium": 0.35, "hard": 0.0}


@attrs.frozen(kw_only=True)
class GameSettings:
    drawing: str = "plain"  # Its module in static/games/.
    labelled: Sequence[Any] = ()  # Pieces whose `label` the page needs, for want of a legend.
    open_hands: bool = False  # People who share a screen have nothing to hide.
    forgetful_bots: bool = False  # A weaker bot forgets more, where others think less.
    slow_moves: Sequence[str] = ()  # A bot waits longer before these.
    least_pace: float = 0
    turn_of: Callable[[Any], object] | None = None  # Tells turns apart, for take-backs.
    clock_with: Mapping[str, object] | None = None  # The options that call for a clock.
    needs_clock: Callable[[Any], bool] = lambda options: False  # Nothing else would end the game.
    # For a list whose schema names no items: the name of each piece that it may hold, by its id.
    choices: Mapping[str, Mapping[str, str]] = attrs.Factory(dict)


PLAIN = GameSettings()
_SETTINGS = (
    (
        mythic_quests,
        GameSettings(
            drawing="mythic_quests", labelled=(*mythic_quests.DECK, *mythic_quests.Kingdom)
        ),
    ),
    (
        penyu_quest,
        GameSettings(
            drawing="penyu_quest",
            turn_of=lambda view: (view.rounds_played, view.turn),
            clock_with={"ending": "time"},
            needs_clock=lambda options: options.ending == "time" and options.rounds is None,
        ),
    ),
    (
        quest_kids,
        GameSettings(
            drawing="quest_kids",
            open_hands=True,
            forgetful_bots=True,
            slow_moves=("end",),
            least_pace=0.7,
            choices={"groups": {group.id: group.name for group in quest_kids.STAND_IN.groups}},
        ),
    ),
)


def settings_of(game: tr.AnyGame) -> GameSettings:
    return next((settings for known, settings in _SETTINGS if known is game), PLAIN)


def can_search(game: tr.AnyGame) -> bool:
    return hasattr(game, "determinize")


def bot_for(game: Any, strength: str) -> bots.Bot[Any, Any]:
    if settings_of(game).forgetful_bots:
        return bots.heuristic(game, forget=_FORGET[strength])
    if strength == "hard" and can_search(game):
        return bots.search(game, simulations=200)
    return bots.uniform() if strength == "easy" else bots.heuristic(game)
