"""A game's options as OpenSpiel parameters, which must be plain scalars."""

from collections.abc import Mapping
from typing import Any, Final, TypeAlias

import attrs

from tabletop_rules.adapters.rules import MAX_MOVES, Rules
from tabletop_rules.core.protocol import AnyGame

Parameters: TypeAlias = Mapping[str, Any]

_UNSET: Final = -1  # OpenSpiel has no None.


def defaults(game: AnyGame) -> Parameters:
    options = {
        field.name: _UNSET if field.default is None else field.default
        for field in attrs.fields(game.Options)
        if isinstance(field.default, int | str) or field.type == int | None
    }
    return {"players": game.INFO.players[0], "max_moves": MAX_MOVES, **options}


def rules_from(game: AnyGame, parameters: Parameters) -> Rules:
    usual = defaults(game)
    changed = {name: value for name, value in parameters.items() if value != usual[name]}
    players, max_moves = changed.pop("players", None), changed.pop("max_moves", MAX_MOVES)
    return Rules(game, players, game.Options(**changed), max_moves)
