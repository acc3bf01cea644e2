"""Hypothesis strategies and a conformance kit, for the bundled games and for yours."""

from importlib.util import find_spec

if find_spec("hypothesis") is None:
    raise ImportError("tabletop_rules.testing needs the extra: install tabletop-rules[testing]")

from tabletop_rules.testing.conformance import check_game
from tabletop_rules.testing.report import Report
from tabletop_rules.testing.reproducing import reproduction
from tabletop_rules.testing.strategies import matches, options, setups, states

__all__ = ["Report", "check_game", "matches", "options", "reproduction", "setups", "states"]
