"""What a game has to say, with the players' names and in their language."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from tabletop_rules.core.checks import check_game_object, given_or_default
from tabletop_rules.core.errors import FaultsError, SetupError
from tabletop_rules.core.events import who_won
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.phrases import Phrase, Translations, Voice, sentences
from tabletop_rules.core.protocol import Game, OptionsT, Outcome, Section, View
from tabletop_rules.core.text import shown

Names: TypeAlias = Sequence[str | None] | Mapping[int, str | None]
"""The players' names by seat. A seat without one is called by its number."""


def narrate(
    thing: object,
    *,
    names: Names | None = None,
    translations: Translations | None = None,
    view: View | None = None,
) -> str:
    """Plain text for an event or several, an error, an outcome, a view, a move or a phrase.

    `view` is for a move, whose label may use it.
    """
    if view is not None and not hasattr(view, "phase"):
        raise SetupError("view", f"must be a view or None, not {shown(view)}")
    voice = voice_of(names, translations)
    if isinstance(thing, FaultsError):
        return "\n".join(voice.say(str(fault)) for fault in thing.faults)
    return voice.say(phrase_for(thing, view))


def how_to_play(
    game: Game[Any, Any, Any, Any, OptionsT, Any],
    options: OptionsT | None = None,
    *,
    names: Names | None = None,
    translations: Translations | None = None,
) -> tuple[Section, ...]:
    """The rules in force under these options. It is empty for a game that gives none."""
    check_game_object(game)
    options = given_or_default("options", options, game.Options)
    voice = voice_of(names, translations)
    sections = game.how_to_play(options) if hasattr(game, "how_to_play") else ()
    return tuple(Section(voice.say(each.title), voice.say(each.text)) for each in sections)


def voice_of(names: Names | None, translations: Translations | None) -> Voice:
    with Checker() as check:

        def name(where: str, given: Any) -> str | None:
            return given if check.instance(where, given, str | None, "text or None") else None

        by_seat = () if names is None else check.by_seat("names", names, name, None)
        if translations is not None and not hasattr(translations, "ngettext"):
            why = f"must be gettext's translations or None, not {shown(translations)}"
            check.fault("translations", why)
    return Voice(by_seat, translations)


def phrase_for(thing: object, view: View | None) -> str:
    if isinstance(thing, Phrase):
        return thing
    if isinstance(thing, Outcome):
        return thing.why or who_won(thing)
    parts: Any = thing if type(thing) in (tuple, list) else [thing]
    if all(hasattr(each, "reveals") for each in parts):
        return sentences(*map(str, parts))
    if _is_unsayable(thing):
        why = f"must be an event, an error, an outcome, a view or a move, not {shown(thing)}"
        raise SetupError("thing", why)
    prompt, label = getattr(thing, "prompt", None), getattr(thing, "label", None)
    try:
        said = prompt() if callable(prompt) else label(view) if callable(label) else None
    except AttributeError as error:
        if view is None:
            raise
        raise SetupError("view", "must be a view of the move's own game") from error
    return said or (label if isinstance(label, Phrase) else str(thing))


def _is_unsayable(thing: object) -> bool:
    """Nothing, a secret, a snapshot or several moves. A plain tuple may be one game's move."""
    if isinstance(thing, tuple) and any(hasattr(each, "label") for each in thing):
        return type(thing) is tuple
    whole = getattr(thing, "HOLDS_SECRETS", False) or hasattr(thing, "move_count")
    return thing is None or isinstance(thing, list | dict) or whole
