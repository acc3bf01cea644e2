"""What the bots know of Mythic Quests."""

from typing import Final

from tabletop_rules.bots.base import Style
from tabletop_rules.bots.mythic_quests import hasty
from tabletop_rules.bots.mythic_quests.careful import candidates, choose, likeness
from tabletop_rules.bots.mythic_quests.gold import standing

STYLE: Final = Style(
    choose=choose,
    rollout=hasty.choose,
    quick=hasty.quick,
    likeness=likeness,
    candidates=candidates,
    breadth=3,
    at_rest=hasty.quest_is_over,
    standing=standing,
    caution=0.0,  # The handicaps do its work.
)
