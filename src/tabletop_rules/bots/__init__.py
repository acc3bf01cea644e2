"""Players that see only a view. Each is a pure, picklable `bot(view, moves, seed)`."""

from tabletop_rules.bots.base import Bot, uniform
from tabletop_rules.bots.driver import play
from tabletop_rules.bots.heuristics import heuristic
from tabletop_rules.bots.searching import analyse, search

__all__ = ["Bot", "analyse", "heuristic", "play", "search", "uniform"]
