"""Pure rules engines for tabletop games, behind one protocol."""

from importlib import import_module
from typing import TYPE_CHECKING

from tabletop_rules.core.chance import roll, shuffled
from tabletop_rules.core.checks import (
    check_number,
    check_players,
    check_seat,
    check_seed,
    given_or_default,
)
from tabletop_rules.core.errors import DataError, Fault, IllegalMoveError, SetupError, TabletopError
from tabletop_rules.core.moves import NotationError
from tabletop_rules.core.narrating import how_to_play, narrate
from tabletop_rules.core.options import check_options, option
from tabletop_rules.core.phrases import say, seat_name
from tabletop_rules.core.protocol import (
    AnyGame,
    Event,
    Game,
    Info,
    Outcome,
    SearchableGame,
    Section,
    Snapshot,
    View,
)
from tabletop_rules.core.tools import Tools
from tabletop_rules.match import AnyMatch, Match

if TYPE_CHECKING:
    from tabletop_rules.data import Data, from_data, schema, to_data
    from tabletop_rules.games import GAMES
    from tabletop_rules.saves import dumps, loads
else:
    # These load when first asked for. The data layer is slow to import, and a thread that imports
    # a game holds the lock of `games` while it waits for this file.
    _DEFERRED = {
        "GAMES": "games",
        **dict.fromkeys(("Data", "from_data", "schema", "to_data"), "data"),
        **dict.fromkeys(("dumps", "loads"), "saves"),
    }

    def __getattr__(name):
        if name == "games":
            return import_module(f"{__name__}.games")
        if name not in _DEFERRED:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        found = globals()[name] = getattr(import_module(f"{__name__}.{_DEFERRED[name]}"), name)
        return found

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "GAMES",
    "AnyGame",
    "AnyMatch",
    "Data",
    "DataError",
    "Event",
    "Fault",
    "Game",
    "IllegalMoveError",
    "Info",
    "Match",
    "NotationError",
    "Outcome",
    "SearchableGame",
    "Section",
    "SetupError",
    "Snapshot",
    "TabletopError",
    "Tools",
    "View",
    "check_number",
    "check_options",
    "check_players",
    "check_seat",
    "check_seed",
    "dumps",
    "from_data",
    "given_or_default",
    "how_to_play",
    "loads",
    "narrate",
    "option",
    "roll",
    "say",
    "schema",
    "seat_name",
    "shuffled",
    "to_data",
]
