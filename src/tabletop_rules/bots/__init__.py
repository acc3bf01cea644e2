"""Players that see only a view. Each is a pure, picklable `bot(view, moves, seed)`."""

from tabletop_rules.bots.base import Bot, uniform
from tabletop_rules.bots.driver import play
from tabletop_rules.bots.ismcts import search
from tabletop_rules.bots.styles import heuristic

__all__ = ["Bot", "heuristic", "play", "search", "uniform"]
