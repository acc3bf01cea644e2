"""The Quest Kids: Matching Adventure: a memory game of heroes and treasure, for 2 to 6 players."""

from tabletop_rules.core.events import GameEnded
from tabletop_rules.games.quest_kids.components import Components
from tabletop_rules.games.quest_kids.events import (
    AllyGiven,
    Event,
    ExtraGained,
    Flipped,
    PairTaken,
    Peeked,
    TokenTraded,
    TreasureDrawn,
    TurnEnded,
)
from tabletop_rules.games.quest_kids.guide import how_to_play
from tabletop_rules.games.quest_kids.moves import (
    End,
    ExtraFlip,
    ExtraTurn,
    Flip,
    Give,
    Move,
    Peek,
    Trade,
    parse_move,
)
from tabletop_rules.games.quest_kids.narration import events
from tabletop_rules.games.quest_kids.opening import new_game
from tabletop_rules.games.quest_kids.options import INFO, Options
from tabletop_rules.games.quest_kids.pieces import (
    Ally,
    BadGuy,
    Face,
    Group,
    Hero,
    Mode,
    Tile,
    Token,
)
from tabletop_rules.games.quest_kids.places import Position
from tabletop_rules.games.quest_kids.rules import all_moves, apply, legal_moves, resolve_move
from tabletop_rules.games.quest_kids.sampling import determinize
from tabletop_rules.games.quest_kids.scoring import leaders, outcome, ranks, score, verdict
from tabletop_rules.games.quest_kids.setups import Setup
from tabletop_rules.games.quest_kids.stand_in import STAND_IN
from tabletop_rules.games.quest_kids.state import AllyTile, Holding, State, to_move
from tabletop_rules.games.quest_kids.views import Recall, View, view

__all__ = [
    "INFO",
    "STAND_IN",
    "Ally",
    "AllyGiven",
    "AllyTile",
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
    "Give",
    "Group",
    "Hero",
    "Holding",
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
