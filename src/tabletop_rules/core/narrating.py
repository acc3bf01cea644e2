"""What a game has to say, with the players' names and in their language."""

from collections.abc import Iterable, Mapping, Sequence, Set
from numbers import Number
from typing import Any, TypeAlias, cast

from tabletop_rules.core.areas import Area, Item, areas_of, named
from tabletop_rules.core.checks import check_game_object, given_or_default
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.events import who_won
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.phrases import (
    Phrase,
    Printed,
    Translations,
    Voice,
    as_printed,
    in_a_row,
    lines,
    phrase_of,
    say,
    seat_name,
    sentences,
)
from tabletop_rules.core.protocol import Game, OptionsT, Outcome, Section, Snapshot, View
from tabletop_rules.core.text import shown

PlayerNames: TypeAlias = Sequence[str | None] | Mapping[int, str | None]
"""The players' names by seat. A seat without one is called by its number."""


def narrate(
    thing: object,
    *,
    names: PlayerNames | None = None,
    translations: Translations | None = None,
    view: View | None = None,
    brief: bool = False,
) -> str:
    """Plain text for a snapshot, an event or several, a move, an error, or any other words.

    `view` is for a move, whose label may use it. With `brief`, a view or a snapshot gives one
    sentence: what to do now, or who has won.
    """
    voice = voice_of(names, translations)
    if brief and isinstance(thing, Snapshot) and thing.outcome:
        return voice.say(who_won(thing.outcome.winners))
    if brief and (isinstance(thing, Snapshot) or _is_view(thing)):
        return voice.first_sentence(phrase_for(thing))
    return voice.say(phrase_for(thing, view))


def describe(
    view: View, *, names: PlayerNames | None = None, translations: Translations | None = None
) -> tuple[Area, ...]:
    """All that a seat sees, as areas of items in plain text."""
    if not _is_view(view):
        raise SetupError("view", f"must be a view, such as match.view(seat), not {shown(view)}")
    voice = voice_of(names, translations)

    def said(text: str) -> str:
        return voice.say(as_printed(text))

    return tuple(
        Area(said(area.title), [Item(said(item.text), item.moves) for item in area.items])
        for area in areas_of(view)
    )


def how_to_play(
    game: Game[Any, Any, Any, Any, OptionsT, Any],
    options: OptionsT | None = None,
    *,
    names: PlayerNames | None = None,
    translations: Translations | None = None,
) -> tuple[Section, ...]:
    """The rules in force under these options. It is empty for a game that gives none."""
    check_game_object(game)
    options = given_or_default("options", options, game.Options)
    voice = voice_of(names, translations)
    sections = game.how_to_play(options) if hasattr(game, "how_to_play") else ()
    return tuple(Section(voice.say(each.title), voice.say(each.text)) for each in sections)


def voice_of(names: PlayerNames | None, translations: Translations | None) -> Voice:
    with Checker() as check:

        def name(where: str, given: Any) -> str | None:
            return given if check.instance(where, given, str | None, "text or None") else None

        by_seat = () if names is None else check.by_seat("names", names, name, None)
    return Voice(by_seat, translations)


def phrase_for(thing: Any, view: View | None = None) -> str:
    """The words of anything that has some, by its shape, since a game has its own classes."""
    if type(thing) is str or isinstance(thing, Phrase):
        return as_printed(thing)
    if isinstance(thing, Outcome):
        return thing.why or who_won(thing.winners)
    if isinstance(thing, Snapshot):
        return phrase_for(thing.outcome or thing.view)
    if isinstance(thing, Section):
        return lines([thing.title, thing.text])
    if isinstance(thing, Printed):
        face: Any = thing
        return say("{card}: {text}", card=as_printed(face.name), text=as_printed(face.text))
    if isinstance(thing, Item):
        return thing.text
    if isinstance(thing, Area):
        return named(thing.title, in_a_row([item.text for item in thing.items] or ["-"]))
    if _is_view(thing):
        return thing.prompt() if callable(getattr(thing, "prompt", None)) else _turn_of(thing)
    if hasattr(thing, "label") and not hasattr(thing, "reveals"):
        return label_of(thing, view)
    if cast(Any, type(thing)).__str__ is not object.__str__ or isinstance(thing, Number):
        return phrase_of(thing)
    return _several(thing)


def label_of(move: object, view: View | None) -> str:
    """What a player is shown for a move. Without a label, that is its notation."""
    label = getattr(move, "label", None)
    said = label(view) if callable(label) else isinstance(label, str) and as_printed(label)
    return said or str(move)


def _is_view(thing: object) -> bool:
    return hasattr(thing, "phase") and hasattr(thing, "to_move") and hasattr(thing, "seat")


def _turn_of(view: View) -> str:
    if view.to_move is None:
        return say("The game is over.")
    if view.to_move == view.seat:
        return say("It is your turn.")
    return say("{seat} is to move.", seat=seat_name(view.to_move))


def _several(things: object) -> str:
    """Events run on. Sections, faces and areas get lines of their own."""
    if isinstance(things, Iterable) and not isinstance(things, Mapping | Set):
        parts = list(things)
        if all(hasattr(each, "reveals") for each in parts):
            return sentences(*map(phrase_for, parts))
        if all(isinstance(each, Section | Printed | Area) for each in parts):
            return lines(map(phrase_for, parts))
    wanted = "a snapshot, a view, an event or several, a move, an error or an outcome"
    raise SetupError("thing", f"must have words, as {wanted} has, and {shown(things)} has none")
