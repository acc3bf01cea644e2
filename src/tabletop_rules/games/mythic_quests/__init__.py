"""Mythic Quests: a trick-taking game of boasts, three jokers and gold, for 2 to 8 players."""

from typing import TYPE_CHECKING, TypeAlias

from tabletop_rules.core.events import GameEnded
from tabletop_rules.match import Match as _Match

from .challenges import challenge_winner
from .moves import Boast, Declare, Move, Play, Trump, parse_move
from .options import INFO, SHORT_TEXT, Options
from .pieces import ALLY, DECK, DRAGON, TREASURE, Card, Kingdom
from .rules import all_moves, apply, legal_moves
from .sampling import determinize
from .scoring import Payout, leaders, outcome, quest_payout, ranks, score, verdict
from .seen import Recall
from .setting_up import Setup, new_game
from .state import Challenge, Played, SheetLine, State, to_move
from .tools import TOOLS
from .views import View, view
from .words.guide import how_to_play
from .words.sentences import (
    AllyDeclared,
    Boasted,
    BoastsEnded,
    CardPlayed,
    ChallengeEnded,
    Dealt,
    Event,
    QuestBegun,
    QuestScored,
    TreasureMoved,
    TrumpChosen,
)

if TYPE_CHECKING:  # Imported by name, `events` is to Pyright the function or its module.
    from .events import *  # noqa: F403
else:
    from .events import events

Match: TypeAlias = _Match[State, Move, View, Event, Options, Setup]

__all__ = [
    "ALLY",
    "DECK",
    "DRAGON",
    "INFO",
    "SHORT_TEXT",
    "TOOLS",
    "TREASURE",
    "AllyDeclared",
    "Boast",
    "Boasted",
    "BoastsEnded",
    "Card",
    "CardPlayed",
    "Challenge",
    "ChallengeEnded",
    "Dealt",
    "Declare",
    "Event",
    "GameEnded",
    "Kingdom",
    "Match",
    "Move",
    "Options",
    "Payout",
    "Play",
    "Played",
    "QuestBegun",
    "QuestScored",
    "Recall",
    "Setup",
    "SheetLine",
    "State",
    "TreasureMoved",
    "Trump",
    "TrumpChosen",
    "View",
    "all_moves",
    "apply",
    "challenge_winner",
    "determinize",
    "events",
    "how_to_play",
    "leaders",
    "legal_moves",
    "new_game",
    "outcome",
    "parse_move",
    "quest_payout",
    "ranks",
    "score",
    "to_move",
    "verdict",
    "view",
]
