"""The Quest Kids: Matching Adventure: a memory game of heroes and treasure, for 2 to 6 players."""

from tabletop_rules.core.events import GameEnded
from tabletop_rules.games.quest_kids.components import Components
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
from tabletop_rules.games.quest_kids.narration import (
    AllyGiven,
    Event,
    ExtraGained,
    Flipped,
    PairTaken,
    Peeked,
    TokenTraded,
    TreasureDrawn,
    TurnEnded,
    events,
)
from tabletop_rules.games.quest_kids.opening import new_game
from tabletop_rules.games.quest_kids.options import INFO, Options
from tabletop_rules.games.quest_kids.pieces import (
    Ally,
    BadGuy,
    Face,
    Group,
    Hero,
    Mode,
    Position,
    Tile,
    Token,
)
from tabletop_rules.games.quest_kids.rules import all_moves, apply, legal_moves
from tabletop_rules.games.quest_kids.sampling import determinize
from tabletop_rules.games.quest_kids.scoring import leaders, outcome, score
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
    "leaders",
    "legal_moves",
    "new_game",
    "outcome",
    "parse_move",
    "score",
    "to_move",
    "view",
]
