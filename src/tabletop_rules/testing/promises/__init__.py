"""The promises that `check_game` holds a game to, by the names that it reports."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Final, TypeAlias

from tabletop_rules.testing.promises import arguments, play, purity, sampling, secrecy
from tabletop_rules.testing.promises.position import Position

Checks: TypeAlias = Mapping[str, Callable[[Position], None]]

AT_THE_START: Final[Checks] = MappingProxyType(
    {"clear errors": arguments.clear_errors, "action ids": arguments.action_ids}
)
AT_EVERY_MOVE: Final[Checks] = MappingProxyType(
    {"the ending": play.the_ending, "legal moves": play.legal_moves, "scores": play.scores}
)
# A fault can break several promises, so the one nearest to its cause comes first.
NOW_AND_THEN: Final[Checks] = MappingProxyType(
    {
        "immutability": purity.immutability,
        "determinism": purity.determinism,
        "listed if and only if accepted": play.listed_iff_accepted,
        "secrecy": secrecy.secrecy,
        "views and events": play.views_and_events,
        "notation": arguments.notation,
        "copies": purity.copies,
        "conservation": play.conservation,
        "sampling": sampling.sampling,
    }
)
