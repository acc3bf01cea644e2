"""What the bots know of Mythic Quests."""

from typing import Final

from tabletop_rules.bots.base import Style
from tabletop_rules.bots.mythic_quests import hasty
from tabletop_rules.bots.mythic_quests.careful import choose, likeness
from tabletop_rules.bots.mythic_quests.gold import standing

STYLE: Final = Style(
    choose=choose,
    rollout=hasty.choose,
    quick=hasty.quick,
    likeness=likeness,
    at_rest=hasty.quest_is_over,
    standing=standing,
)
