"""`schema`: the JSON Schema of a game's data, from its annotations."""

import typing
from typing import Any

from tabletop_rules.core.checks import check_game_object, check_players
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.narrating import voice_of
from tabletop_rules.core.phrases import Translations
from tabletop_rules.core.protocol import AnyGame, Outcome
from tabletop_rules.data import errors, shapes
from tabletop_rules.data.definitions import Definitions
from tabletop_rules.data.forms import Form, Schema
from tabletop_rules.match import Snapshot


def schema(
    game: AnyGame, players: int | None = None, *, translations: Translations | None = None
) -> Schema:
    """One JSON Schema (2020-12) for the game's data. Options get their bounds for these players."""
    check_game_object(game)
    players = None if players is None else check_players(game.INFO, players)
    voice = voice_of(None, translations)
    given = {name: getattr(game, name, None) for name in ("Options", "Setup", "Components")}
    if given["Components"] is None:
        del given["Components"]
    sent = _sent(game)
    definitions = Definitions({**given, **sent}, Form(players, voice))
    named = [definitions.define(name, given=name in given) for name in (*given, *sent)]
    lists = [{"type": "array", "items": definitions.define(name)} for name in ("Move", "Event")]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": voice.say(game.INFO.title),
        "anyOf": named + lists,
        "$defs": definitions.found,
    }


def _sent(game: AnyGame) -> dict[str, Any]:
    """The types of what a host sends."""
    move, view = _type(game, "Move", "parse_move"), _type(game, "View", "view")
    return {
        "Move": move,
        "View": view,
        "Snapshot": Snapshot[view, move],  # type: ignore[valid-type]
        "Event": _type(game, "Event", "events"),
        "Outcome": Outcome,
        "Error": errors.ErrorData,
    }


def _type(game: AnyGame, name: str, function: str) -> Any:
    """What the function returns; failing that, the game's member of this name."""
    try:
        returned = typing.get_type_hints(getattr(game, function, None)).get("return")
    except (NameError, TypeError):
        returned = None
    if name == "Event":
        _, returned = shapes.collection(returned) or (None, None)
    for kind in (returned, getattr(game, name, None)):
        kinds = shapes.members(kind) if shapes.is_union(kind) else [kind]
        if all(_is_precise(each, name) for each in kinds):
            return kind
    why = f"needs a return annotation that names the game's own {name.lower()} classes"
    raise SetupError(f"game.{function}", why)


def _is_precise(kind: Any, name: str) -> bool:
    """A protocol, or the base class of a game's events, does not tell their fields."""
    if name == "Move":
        return kind not in (None, object, Any)
    return shapes.is_record(kind) and (name != "Event" or shapes.is_event(kind))
