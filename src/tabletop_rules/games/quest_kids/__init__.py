"""The Quest Kids: Matching Adventure: a memory game of heroes and treasure, for 2 to 6 players."""

from typing import TYPE_CHECKING, TypeAlias

from tabletop_rules.core.events import GameEnded
from tabletop_rules.match import Match as _Match

from .components import Components
from .moves import End, ExtraFlip, ExtraTurn, Flip, Give, Move, Peek, Trade, parse_move
from .options import INFO, Options
from .pieces import Ally, BadGuy, Group, Hero, Mode, Tile, Token
from .places import Position
from .rules import all_moves, apply, legal_moves, resolve_move
from .sampling import determinize
from .scoring import leaders, outcome, ranks, score, verdict
from .seen import Recall
from .setting_up import Setup, new_game
from .stand_in import STAND_IN
from .state import AllyTile, Holding, State, to_move
from .tools import TOOLS
from .views import View, view
from .words.guide import how_to_play
from .words.legend import Face
from .words.sentences import (
    AllyGiven,
    AllyUsed,
    Event,
    ExtraGained,
    Flipped,
    GateOpened,
    PairTaken,
    Peeked,
    TokenTraded,
    TreasureDrawn,
    TurnEnded,
)

if TYPE_CHECKING:  # Imported by name, `events` is to Pyright the function or its module.
    from .events import *  # noqa: F403
else:
    from .events import events

Match: TypeAlias = _Match[State, Move, View, Event, Options, Setup]

__all__ = [
    "INFO",
    "STAND_IN",
    "TOOLS",
    "Ally",
    "AllyGiven",
    "AllyTile",
    "AllyUsed",
    "BadGuy",
    "Components",
    "End",
    "Event",
    "ExtraFlip",
    "ExtraGained",
    "ExtraTurn",
    "Face",
    "Flip",
    "Flipped",
    "GameEnded",
    "GateOpened",
    "Give",
    "Group",
    "Hero",
    "Holding",
    "Match",
    "Mode",
    "Move",
    "Options",
    "PairTaken",
    "Peek",
    "Peeked",
    "Position",
    "Recall",
    "Setup",
    "State",
    "Tile",
    "Token",
    "TokenTraded",
    "Trade",
    "TreasureDrawn",
    "TurnEnded",
    "View",
    "all_moves",
    "apply",
    "determinize",
    "events",
    "how_to_play",
    "leaders",
    "legal_moves",
    "new_game",
    "outcome",
    "parse_move",
    "ranks",
    "resolve_move",
    "score",
    "to_move",
    "verdict",
    "view",
]
