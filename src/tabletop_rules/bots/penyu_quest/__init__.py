"""What the bots know of Penyu Quest."""

from typing import Final

from tabletop_rules.bots.base import Style
from tabletop_rules.bots.penyu_quest.choosing import candidates, choose, quick
from tabletop_rules.bots.penyu_quest.outlook import is_answered, standing

STYLE: Final = Style(
    choose=choose,
    quick=quick,
    candidates=candidates,
    horizon=40,
    at_rest=is_answered,
    standing=standing,
    caution=0.5,
)
