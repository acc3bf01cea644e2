"""Text that remembers its template, so that it can be said again with names or in translation."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from string import Formatter
from typing import NamedTuple, Protocol, Self, TypeAlias

import attrs

from tabletop_rules.core.text import plain, shown


class Translations(Protocol):
    """What is used of a `gettext.NullTranslations`."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


@attrs.frozen
class Voice:
    """How phrases are said: the players' names by seat, and the language."""

    names: Sequence[str | None] = ()
    translations: Translations | None = None

    def say(self, text: str, opening: bool | None = None) -> str:
        """`opening` tells whether a sentence starts here. It is `None` outside any sentence."""
        return text._source.said(self, opening) if isinstance(text, Phrase) else plain(text)


ENGLISH = Voice()


class Phrase(str):
    """English text, made by `say`. Adding text to it gives another; all else gives a `str`."""

    __slots__ = ("_source",)
    _source: "_Source"

    def __new__(cls, source: "_Source") -> Self:
        phrase = super().__new__(cls, source.said(ENGLISH, None))
        phrase._source = source
        return phrase

    def __add__(self, other: str) -> "Phrase":
        return Phrase(_Joined((self, other), "")) if isinstance(other, str) else NotImplemented

    def __radd__(self, other: str) -> "Phrase":
        return Phrase(_Joined((other, self), "")) if isinstance(other, str) else NotImplemented

    def __reduce__(self) -> tuple[type[Self], tuple["_Source"]]:
        return type(self), (self._source,)


def say(template: str, plural: str | None = None, /, **fields: object) -> Phrase:
    """A template with its `{fields}` filled in. The field `count` chooses the `plural`.

    A field is text, a number, a phrase, or a list of them, which is said as "a, b and c".
    """
    values = {name: _field(value) for name, value in fields.items()}
    for each in (template,) if plural is None else (template, plural):
        if (names := _field_names(each)) is None or not names <= values.keys():
            raise _refused(
                "template", f"must be text with plain {{fields}}, all given, not {shown(each)}"
            )
    if plural is not None and not values.get("count", "").removeprefix("-").isdecimal():
        raise _refused("count", "must be a whole number, to choose between the two templates")
    return Phrase(_Template(template, plural, values))


def seat_name(seat: int) -> Phrase:
    """A player in a phrase: "seat 2", until `narrate` is given a name for that seat."""
    if isinstance(seat, bool) or not hasattr(seat, "__index__") or seat < 0:
        raise _refused("seat", f"must be a seat's number, not {shown(seat)}")
    return Phrase(_Seat(int(seat), say("seat {number}", number=seat)))


def sentences(*parts: str) -> Phrase:
    """The parts that are not empty, with spaces between them."""
    return Phrase(_Joined(tuple(filter(None, parts)), " "))


def either(items: Iterable[object]) -> str:
    """`a, b or c`."""
    most, last = _split(items)
    return say("{most} or {last}", most=most, last=last) if most else last


def _all_of(items: Iterable[object]) -> str:
    most, last = _split(items)
    return say("{most} and {last}", most=most, last=last) if most else last


def _split(items: Iterable[object]) -> tuple[Phrase, str]:
    *most, last = [_field(item) for item in items] or [say("nothing")]
    return Phrase(_Joined(tuple(most), ", ")), last


def _field(value: object) -> str:
    if isinstance(value, Phrase):
        return value
    if isinstance(value, set | frozenset):
        value = sorted(value, key=str)  # Its own order differs between processes.
    return _all_of(value) if isinstance(value, tuple | list) else str(value)


def _refused(where: str, why: str) -> Exception:
    from tabletop_rules.core.errors import SetupError  # The errors are made of phrases.

    return SetupError(where, why)


class _Template(NamedTuple):
    singular: str
    plural: str | None
    fields: Mapping[str, str]

    def said(self, voice: Voice, opening: bool | None) -> str:
        text, opening = "", opening is not False
        for literal, field in _parsed(self._wording(voice.translations)):
            if literal:
                opening = literal.endswith((". ", "! ", "? ", "\n"))
            text += literal if field is None else literal + voice.say(self.fields[field], opening)
            opening = opening and field is None
        return text

    def _wording(self, translations: Translations | None) -> str:
        """The translation, unless it is missing, broken, or loses a field."""
        count = abs(int(self.fields["count"])) if self.plural else 1
        english = self.plural if self.plural and count != 1 else self.singular
        if translations is None or not english:
            return english
        try:
            if self.plural:
                translated = translations.ngettext(self.singular, self.plural, count)
            else:
                translated = translations.gettext(english)
        except (ArithmeticError, LookupError):  # A catalogue brings its own rule for plurals.
            return english
        used, needed = _field_names(translated), _field_names(english) or frozenset()
        if self.plural and count == 1:
            needed -= {"count"}
        sound = used is not None and translated.strip() and needed <= used <= self.fields.keys()
        return translated if sound else english


class _Seat(NamedTuple):
    seat: int
    unnamed: Phrase

    def said(self, voice: Voice, opening: bool | None) -> str:
        if self.seat < len(voice.names) and (name := voice.names[self.seat]):
            return plain(name)
        text = voice.say(self.unnamed)
        return text[:1].upper() + text[1:] if opening else text


class _Joined(NamedTuple):
    parts: tuple[str, ...]
    between: str

    def said(self, voice: Voice, opening: bool | None) -> str:
        later = False if self.between == ", " else None
        openings = (later if place else opening for place in range(len(self.parts)))
        return self.between.join(map(voice.say, self.parts, openings))


_Source: TypeAlias = _Template | _Seat | _Joined


@lru_cache(maxsize=4096)
def _parsed(template: str) -> tuple[tuple[str, str | None], ...]:
    """Each run of text with the field after it. A field with a format gets no valid name."""
    return tuple(
        (literal, f"{name}:" if form or conversion else name)
        for literal, name, form, conversion in Formatter().parse(template)
    )


def _field_names(template: object) -> frozenset[str] | None:
    """`None` for what is no template."""
    if not isinstance(template, str):
        return None
    try:
        return frozenset([name for _, name in _parsed(template) if name is not None])
    except ValueError:
        return None
