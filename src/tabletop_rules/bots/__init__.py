"""Players that see only a view, each a pure `bot(view, moves, seed)`, and a coach."""

from tabletop_rules.bots.explaining import explain
from tabletop_rules.bots.players import Bot, heuristic, play, uniform
from tabletop_rules.bots.reviewing import Remark, review
from tabletop_rules.bots.searching import analyse, search

__all__ = [
    "Bot",
    "Remark",
    "analyse",
    "explain",
    "heuristic",
    "play",
    "review",
    "search",
    "uniform",
]
