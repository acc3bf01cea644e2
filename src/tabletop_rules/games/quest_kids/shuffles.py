"""The counter of each shuffle. A saved game replays by them, so they never change."""

from typing import Final

from tabletop_rules.core.chance import SAMPLING
from tabletop_rules.games.quest_kids.places import Areas

GROUPS: Final = 0
TILES: Final = Areas(tree_house=1, forest=2, river=3)
PILE: Final = 4

SAMPLE_PILE: Final = SAMPLING
SAMPLE_TILES: Final = Areas(tree_house=SAMPLING + 1, forest=SAMPLING + 2, river=SAMPLING + 3)


def after_trade(allies_used_before: int) -> int:
    """Every trade uses an ally, so no two trades share a counter."""
    return PILE + 1 + allies_used_before
