"""Pure rules engines for tabletop games, behind one protocol.

Each name loads when it is first asked for. So a program pays only for what it uses, and no thread
waits for this file while it holds a module that this file needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

_NAMES_BY_MODULE = {
    "core.areas": ("Area", "Item"),
    "core.chance": ("roll", "shuffled"),
    "core.checks": (
        "check_number",
        "check_players",
        "check_seat",
        "check_seed",
        "given_or_default",
    ),
    "core.errors": ("DataError", "Fault", "IllegalMoveError", "SetupError", "TabletopError"),
    "core.ledger": ("Roll", "Shuffle"),
    "core.moves": ("NotationError",),
    "core.narrating": ("describe", "how_to_play", "narrate"),
    "core.options": ("check_options", "option"),
    "core.phrases": ("say", "seat_name"),
    "core.protocol": (
        *("AnyGame", "Event", "Game", "Info", "Outcome"),
        *("SearchableGame", "Section", "Snapshot", "View"),
    ),
    "core.tools": ("Tools",),
    "data": ("Data", "from_data", "schema", "to_data"),
    "games": ("GAMES",),
    "match": ("AnyMatch", "Match"),
    "reading_records": ("RecordError",),
    "records": ("Record",),
    "saves": ("dumps", "loads"),
}

if TYPE_CHECKING:
    from tabletop_rules.core.areas import Area as Area, Item as Item
    from tabletop_rules.core.chance import roll as roll, shuffled as shuffled
    from tabletop_rules.core.checks import (
        check_number as check_number,
        check_players as check_players,
        check_seat as check_seat,
        check_seed as check_seed,
        given_or_default as given_or_default,
    )
    from tabletop_rules.core.errors import (
        DataError as DataError,
        Fault as Fault,
        IllegalMoveError as IllegalMoveError,
        SetupError as SetupError,
        TabletopError as TabletopError,
    )
    from tabletop_rules.core.ledger import Roll as Roll, Shuffle as Shuffle
    from tabletop_rules.core.moves import NotationError as NotationError
    from tabletop_rules.core.narrating import (
        describe as describe,
        how_to_play as how_to_play,
        narrate as narrate,
    )
    from tabletop_rules.core.options import check_options as check_options, option as option
    from tabletop_rules.core.phrases import say as say, seat_name as seat_name
    from tabletop_rules.core.protocol import (
        AnyGame as AnyGame,
        Event as Event,
        Game as Game,
        Info as Info,
        Outcome as Outcome,
        SearchableGame as SearchableGame,
        Section as Section,
        Snapshot as Snapshot,
        View as View,
    )
    from tabletop_rules.core.tools import Tools as Tools
    from tabletop_rules.data import (
        Data as Data,
        from_data as from_data,
        schema as schema,
        to_data as to_data,
    )
    from tabletop_rules.games import GAMES as GAMES
    from tabletop_rules.match import AnyMatch as AnyMatch, Match as Match
    from tabletop_rules.reading_records import RecordError as RecordError
    from tabletop_rules.records import Record as Record
    from tabletop_rules.saves import dumps as dumps, loads as loads
else:
    _HOMES = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names}
    __all__ = sorted(_HOMES)

    def __getattr__(name):
        if name == "games":
            return import_module(f"{__name__}.games")
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        found = globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return found

    def __dir__():
        return sorted({*globals(), *__all__})
