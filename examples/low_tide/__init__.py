"""Low Tide: a small game of our own, built from public names. See docs/tutorial_own_game.md.

Each player holds a few numbered shells. In each wave everyone lays one down, and must beat the
highest so far if they can. The highest takes the wave and leads the next. Fewest points wins.
"""

from .rules import all_moves, apply, events, legal_moves, new_game, to_move, view
from .scoring import leaders, outcome, ranks, score, verdict
from .tools import TOOLS, determinize
from .values import INFO, SHELLS, Event, Lay, Options, Setup, State, View, how_to_play, parse_move

__all__ = [
    "INFO",
    "SHELLS",
    "TOOLS",
    "Event",
    "Lay",
    "Options",
    "Setup",
    "State",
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
    "score",
    "to_move",
    "verdict",
    "view",
]
