"""What the lobby offers. Its form is each game's schema, and its text each game's own."""

from collections.abc import Mapping
from gettext import NullTranslations
from typing import Any

import tabletop_rules as tr
from examples.languages import LANGUAGES
from examples.web.forms import LONGEST_NAME, MOST_MINUTES, USUAL_MINUTES
from examples.web.game_settings import settings_of
from examples.web.words import WORDS
from tabletop_rules import say


def site(games: Mapping[str, tr.AnyGame], translations: NullTranslations) -> dict[str, Any]:
    return {
        "languages": LANGUAGES,
        "words": {key: tr.narrate(word, translations=translations) for key, word in WORDS.items()},
        "longest_name": LONGEST_NAME,
        "games": [
            {
                "name": name,
                "title": game.INFO.title,
                "players": list(game.INFO.players),
                "drawing": settings_of(game).drawing,
                "rules": tr.to_data(tr.how_to_play(game, translations=translations)),
            }
            for name, game in games.items()
        ],
    }


def fields(game: tr.AnyGame, players: int, translations: NullTranslations) -> dict[str, Any]:
    """The options' schemas by name, and that of the clock's minutes if the game can have one."""
    settings, options = settings_of(game), _options(game, players, translations)
    for name in seat_options(game) & options.keys():
        options[name]["x-seat"] = True
    for name, choices in settings.choices.items():
        titled = [
            {"const": id, "title": tr.narrate(title, translations=translations)}
            for id, title in choices.items()
        ]
        options[name]["items"] = {"enum": list(choices), "oneOf": titled}
    minutes = minutes_field(translations) | {"x-only-with": settings.clock_with}
    return {"options": options, "minutes": minutes if settings.clock_with else None}


def minutes_field(translations: NullTranslations) -> dict[str, Any]:
    return {
        "title": tr.narrate(say("Minutes on the clock"), translations=translations),
        "type": ["number", "null"],
        "default": USUAL_MINUTES,
        "minimum": 0.1,
        "maximum": MOST_MINUTES,
    }


def _options(
    game: tr.AnyGame, players: int, translations: NullTranslations | None = None
) -> dict[str, Any]:
    try:
        schema = tr.schema(game, players, translations=translations)
    except tr.SetupError:
        tr.check_players(game.INFO, players)
        return {}  # A game without annotations has no schema, and is played with its defaults.
    options: dict[str, Any] = schema["$defs"]["Options"]["properties"]
    return {name: field for name, field in options.items() if name != "components"}


def seat_options(game: tr.AnyGame) -> set[str]:
    """A number that always runs from 0 to the last seat is a seat, and is better shown by name."""

    def spanning(players: int) -> set[str]:
        return {
            name
            for name, field in _options(game, players).items()
            if (field.get("minimum"), field.get("maximum")) == (0, players - 1)
        }

    return spanning(game.INFO.players[0]) & spanning(game.INFO.players[-1])
