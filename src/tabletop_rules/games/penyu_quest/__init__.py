"""Penyu Quest: claim Cities and enjoy Experiences across Malaysia, for 2 to 5 players."""

from typing import TYPE_CHECKING, TypeAlias

from tabletop_rules.core.events import GameEnded
from tabletop_rules.match import Match as _Match

from .components import Components
from .moves import Claim, Discard, Draw, Move, Pay, Play, Ride, Take, Target, parse_move
from .options import INFO, Options
from .pieces import REGIONS, Action, Card, City, Experience, Travel
from .rules import all_moves, apply, legal_moves, resolve_move
from .sampling import determinize
from .scoring import leaders, outcome, ranks, score, verdict
from .seen import Recall
from .setting_up import Setup, new_game
from .stand_in import STAND_IN
from .state import OpenClaim, State, to_move
from .tools import TOOLS
from .views import View, view
from .ways import ways_to_claim
from .words.guide import how_to_play
from .words.legend import Face
from .words.sentences import (
    ActionPlayed,
    ActionSpent,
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
    TurnEnded,
    TurnMissed,
)

if TYPE_CHECKING:  # Imported by name, `events` is to Pyright the function or its module.
    from .events import *  # noqa: F403
else:
    from .events import events

Match: TypeAlias = _Match[State, Move, View, Event, Options, Setup]

__all__ = [
    "INFO",
    "REGIONS",
    "STAND_IN",
    "TOOLS",
    "Action",
    "ActionPlayed",
    "ActionSpent",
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
    "Match",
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
    "TurnEnded",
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
    "ways_to_claim",
]
