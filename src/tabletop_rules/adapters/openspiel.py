"""Any game as an OpenSpiel game."""

from typing import Any

from tabletop_rules.adapters.extras import needs
from tabletop_rules.core.checks import check_game_object
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import MEMBERS, AnyGame
from tabletop_rules.core.text import listed, shown
from tabletop_rules.games import GAMES

with needs("openspiel"):
    import numpy  # noqa: F401 (so that their absence names this extra)
    import pyspiel  # noqa: F401

from tabletop_rules.adapters.spiel_games import Entry
from tabletop_rules.adapters.tensors import Layout

__all__ = ["register"]


def register(*games: AnyGame, parts: Layout[Any] | None = None) -> None:
    """Add `tabletop_<name>` to OpenSpiel for each game; with none, for the bundled ones.

    `parts` gives a tensor layout of your own, as for `Encoder`. A game that is there already is
    left as it is. If any game is refused, none is added.
    """
    entries: dict[str, Entry] = {}
    for game in games or GAMES.values():
        _check_game(game)
        entry = Entry(game, parts)
        entry.check_against(entries.get(entry.name))
        entries[entry.name] = entry
    for entry in entries.values():
        entry.register()


def _check_game(game: AnyGame) -> None:
    """A registration cannot be taken back, so faults are looked for first."""
    check_game_object(game)
    if lacking := [name for name in MEMBERS if not hasattr(game, name)]:
        raise SetupError("game", f"must have every member of Game, and lacks {listed(lacking)}")
    if set(name := game.INFO.name) & set(",=()\n"):
        raise SetupError("game", f'must have an INFO.name without ",=()", not {shown(name)}')
