"""Penyu Quest: claim Cities and enjoy Experiences across Malaysia, for 2 to 5 players."""

from tabletop_rules.core.events import GameEnded
from tabletop_rules.games.penyu_quest.components import Components
from tabletop_rules.games.penyu_quest.events import (
    ActionPlayed,
    CityClaimed,
    ClaimBegun,
    Discarded,
    Drew,
    Event,
    ExperiencePlayed,
    Reshuffled,
    Targeted,
    TookDiscard,
    TravelSpent,
    TurnMissed,
)
from tabletop_rules.games.penyu_quest.guide import how_to_play
from tabletop_rules.games.penyu_quest.moves import (
    Claim,
    Discard,
    Draw,
    Move,
    Pay,
    Play,
    Ride,
    Take,
    Target,
    parse_move,
)
from tabletop_rules.games.penyu_quest.narration import events
from tabletop_rules.games.penyu_quest.opening import new_game
from tabletop_rules.games.penyu_quest.options import INFO, Options
from tabletop_rules.games.penyu_quest.pieces import (
    REGIONS,
    Action,
    Card,
    City,
    Experience,
    Face,
    Travel,
)
from tabletop_rules.games.penyu_quest.rules import all_moves, apply, legal_moves, resolve_move
from tabletop_rules.games.penyu_quest.sampling import determinize
from tabletop_rules.games.penyu_quest.scoring import leaders, outcome, ranks, score, verdict
from tabletop_rules.games.penyu_quest.setups import Setup
from tabletop_rules.games.penyu_quest.stand_in import STAND_IN
from tabletop_rules.games.penyu_quest.state import OpenClaim, State, to_move
from tabletop_rules.games.penyu_quest.views import Recall, View, view

__all__ = [
    "INFO",
    "REGIONS",
    "STAND_IN",
    "Action",
    "ActionPlayed",
    "Card",
    "City",
    "CityClaimed",
    "Claim",
    "ClaimBegun",
    "Components",
    "Discard",
    "Discarded",
    "Draw",
    "Drew",
    "Event",
    "Experience",
    "ExperiencePlayed",
    "Face",
    "GameEnded",
    "Move",
    "OpenClaim",
    "Options",
    "Pay",
    "Play",
    "Recall",
    "Reshuffled",
    "Ride",
    "Setup",
    "State",
    "Take",
    "Target",
    "Targeted",
    "TookDiscard",
    "Travel",
    "TravelSpent",
    "TurnMissed",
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
