"""Mythic Quests: a trick-taking game of boasts, three jokers and gold, for 2 to 8 players."""

from tabletop_rules.core.events import GameEnded
from tabletop_rules.games.mythic_quests.challenges import challenge_winner
from tabletop_rules.games.mythic_quests.events import (
    AllyDeclared,
    Boasted,
    CardPlayed,
    ChallengeEnded,
    Dealt,
    Event,
    QuestScored,
    TreasureMoved,
    TrumpChosen,
)
from tabletop_rules.games.mythic_quests.guide import how_to_play
from tabletop_rules.games.mythic_quests.moves import (
    Boast,
    Declare,
    Move,
    Play,
    Trump,
    parse_move,
)
from tabletop_rules.games.mythic_quests.narration import events
from tabletop_rules.games.mythic_quests.opening import new_game
from tabletop_rules.games.mythic_quests.options import INFO, SHORT_TEXT, Options
from tabletop_rules.games.mythic_quests.pieces import ALLY, DECK, DRAGON, TREASURE, Card, Kingdom
from tabletop_rules.games.mythic_quests.rules import all_moves, apply, legal_moves
from tabletop_rules.games.mythic_quests.sampling import determinize
from tabletop_rules.games.mythic_quests.scoring import (
    Payout,
    leaders,
    outcome,
    quest_payout,
    ranks,
    score,
    verdict,
)
from tabletop_rules.games.mythic_quests.setups import Setup
from tabletop_rules.games.mythic_quests.state import Challenge, Played, SheetLine, State, to_move
from tabletop_rules.games.mythic_quests.views import Recall, View, view

__all__ = [
    "ALLY",
    "DECK",
    "DRAGON",
    "INFO",
    "SHORT_TEXT",
    "TREASURE",
    "AllyDeclared",
    "Boast",
    "Boasted",
    "Card",
    "CardPlayed",
    "Challenge",
    "ChallengeEnded",
    "Dealt",
    "Declare",
    "Event",
    "GameEnded",
    "Kingdom",
    "Move",
    "Options",
    "Payout",
    "Play",
    "Played",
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
