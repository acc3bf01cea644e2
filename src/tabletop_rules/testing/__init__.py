"""Hypothesis strategies and a conformance kit, for the bundled games and for yours."""

from importlib.util import find_spec

if find_spec("hypothesis") is None:
    raise ImportError("tabletop_rules.testing needs the extra: install tabletop-rules[testing]")
from tabletop_rules.testing.conformance import check_game
from tabletop_rules.testing.engine import Step
from tabletop_rules.testing.finding import Finding, explore, find
from tabletop_rules.testing.report import Report
from tabletop_rules.testing.reproducing import reproduction
from tabletop_rules.testing.strategies import matches, options, setups, states, steps

__all__ = [
    "Finding",
    "Report",
    "Step",
    "check_game",
    "explore",
    "find",
    "matches",
    "options",
    "reproduction",
    "setups",
    "states",
    "steps",
]
