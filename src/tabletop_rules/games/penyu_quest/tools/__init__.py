"""What the bots, the testing tools and the adapters may know of the game."""

from functools import partial
from typing import Final

from tabletop_rules.core.tools import Deferred, Tools

_tool: Final = partial(Deferred, __name__)

TOOLS: Final = Tools(
    heuristic=_tool("heuristic.choose"),
    endgame=_tool("search.endgame"),
    quick_rollout=_tool("search.quick_rollout"),
    horizon=40,
    at_rest=_tool("search.at_rest"),
    evaluate=_tool("search.evaluate"),
    shortlist=_tool("search.shortlist"),
    explain=_tool("reasons.explain"),
    options=_tool("strategies.options"),
    setups=_tool("strategies.setups"),
    steer=_tool("strategies.steer"),
    caveat=_tool("strategies.caveat"),
    twin=_tool("conformance.twin"),
    pieces=_tool("conformance.pieces"),
    parts=_tool("tensor.parts"),
)
