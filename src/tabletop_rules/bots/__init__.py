"""Players that see only a view. Each is a pure, picklable `bot(view, moves, seed)`."""

from tabletop_rules.bots.players import Bot, heuristic, play, uniform
from tabletop_rules.bots.searching import analyse, search

__all__ = ["Bot", "analyse", "heuristic", "play", "search", "uniform"]
