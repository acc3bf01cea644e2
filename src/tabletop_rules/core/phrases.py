"""Text that remembers its template, so that it can be said again with names or in translation."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from string import Formatter
from typing import Final, NamedTuple, Protocol, Self, TypeAlias, cast
from weakref import WeakValueDictionary

import attrs

from tabletop_rules.core.annotations import fields_of
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.text import Worded, plain, shown

_BOTH_FORMS: Final = re.compile(r"(?<!\{)\{([^{}|]*)\|([^{}|]*)\}")


class Translations(Protocol):
    """What is used of a `gettext.NullTranslations`."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


@attrs.frozen
class Voice:
    """How phrases are said: the players' names by seat, and the language."""

    names: Sequence[str | None] = ()
    translations: Translations | None = None
    space_in_names: str = " "

    def say(self, text: str, opening: bool | None = None) -> str:
        """`opening` tells whether a sentence starts here. It is `None` outside any sentence."""
        return text._source.said(self, opening) if isinstance(text, Phrase) else plain(text)

    def first_sentence(self, text: str) -> str:
        """A full stop in a name, as in "Dr. Who", ends none."""
        said = attrs.evolve(self, space_in_names="\0").say(text)
        return re.split(r"(?<=[.!?])\s|(?<=[。！？])|\n", said, maxsplit=1)[0].replace("\0", " ")


ENGLISH = Voice()


class Phrase(str):
    """English text, made by `say`. Adding text to it gives another; all else gives a `str`."""

    __slots__ = ("__weakref__", "_source")
    _source: "_Source"

    def __new__(cls, source: "_Source", english: str | None = None) -> Self:
        phrase = super().__new__(cls, source.said(ENGLISH, None) if english is None else english)
        phrase._source = source
        return phrase

    def __add__(self, other: str) -> "Phrase":
        return _added(self, other) if isinstance(other, str) else NotImplemented

    def __radd__(self, other: str) -> "Phrase":
        return _added(other, self) if isinstance(other, str) else NotImplemented

    def __reduce__(self) -> tuple[type[Self], tuple["_Source"]]:
        return type(self), (self._source,)


def _added(first: str, second: str) -> Phrase:
    """A sum is one flat list of its terms, so that a long one never recurses."""
    return Phrase(_Joined(_terms(first) + _terms(second), ""), str.__add__(first, second))


def _terms(text: str) -> tuple[str, ...]:
    source = text._source if isinstance(text, Phrase) else None
    return source.parts if isinstance(source, _Joined) and not source.between else (text,)


def say(template: str, plural: str | None = None, /, **fields: object) -> Phrase:
    """A template with its `{fields}` filled in. The field `count` chooses the `plural`.

    One template may hold both, as in "{count} {die|dice}". A field is text, a number, a phrase, or
    a list of them, which is said as "a, b and c".
    """
    if plural is None and _BOTH_FORMS.search(template):
        template, plural = _BOTH_FORMS.sub(r"\1", template), _BOTH_FORMS.sub(r"\2", template)
    values = {name: _field(value) for name, value in fields.items()}
    for each in (template,) if plural is None else (template, plural):
        if (names := _field_names(each)) is None or not names <= values.keys():
            raise SetupError(
                "template", f"must be text with plain {{fields}}, all given, not {shown(each)}"
            )
    if plural is not None and not values.get("count", "").removeprefix("-").isdecimal():
        raise SetupError("count", "must be a whole number, to choose between the two templates")
    return Phrase(_Template(template, plural, values))


def seat_name(seat: int) -> Phrase:
    """A player in a phrase: "seat 2", until `narrate` is given a name for that seat."""
    if seat < 0:
        raise SetupError("seat", f"must be a seat's number, not {shown(seat)}")
    return Phrase(_Seat(int(seat), say("seat {number}", number=seat)))


def piece_name(name: str) -> Phrase:
    """A name from a component set. It is translated if the catalogue has it."""
    return Phrase(_Name(plain(name)))


def about_winners(text: str, winners: frozenset[int]) -> str:
    """A phrase that holds only for these winners. One made for others gives way to nothing."""
    if not isinstance(text, Phrase):
        return text
    if isinstance(text._source, _AboutWinners):
        return text if text._source.winners == winners else ""
    return Phrase(_AboutWinners(text, winners), text)


def sentences(*parts: str) -> Phrase:
    """The parts that are not empty, with spaces between them."""
    return Phrase(_Joined(tuple(filter(None, parts)), " "))


def lines(parts: Iterable[str]) -> Phrase:
    return Phrase(_Joined(tuple(parts), "\n"))


def in_a_row(parts: Iterable[str]) -> Phrase:
    """With semicolons between them, since each may hold commas."""
    return Phrase(_Joined(tuple(parts), "; "))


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
    if isinstance(value, tuple | list):
        return _all_of(value)
    return _PRINTED.get(value, value) if type(value) is str else phrase_of(value)


def phrase_of(value: object) -> str:
    """What a value says of itself. A subclass's own `__str__` has the last word."""
    worded = isinstance(value, Worded) and type(value).__str__ is Worded.__str__
    return cast(Worded, value).sentence() if worded else str(value)


# What is printed on a piece is given out as a plain `str`, which YAML and the like insist on, and
# yet `narrate` translates it. So its phrase is found by its English, while the piece lives.
_PRINTED: Final[WeakValueDictionary[str, Phrase]] = WeakValueDictionary()


def printed(phrase: Phrase) -> Phrase:
    """The phrase for a piece to keep, so that `as_printed` can find it."""
    is_name = isinstance(phrase._source, _Name)  # Its English is all that there is to it.
    return phrase if is_name else _PRINTED.setdefault(plain(phrase), phrase)


def as_printed(text: str) -> Phrase:
    """The phrase behind the plain text on a piece."""
    return text if isinstance(text, Phrase) else _PRINTED.get(text) or piece_name(text)


class Printed:
    """A base for a frozen record of what a piece shows. Its phrases become plain text."""

    __slots__ = ("_as_given",)

    def __attrs_post_init__(self) -> None:
        given = {
            name: printed(value) if isinstance(value, Phrase) else value
            for name, value in fields_of(self).items()
        }
        object.__setattr__(self, "_as_given", tuple(given.values()))
        for name, value in given.items():
            object.__setattr__(self, name, plain(value) if isinstance(value, Phrase) else value)

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), self._as_given  # type: ignore[attr-defined]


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
        if self.plural:  # A form may spell its count out, as Arabic's do for 0 and 2.
            needed -= {"count"}
        sound = used is not None and translated.strip() and needed <= used <= self.fields.keys()
        return translated if sound else english


class _Seat(NamedTuple):
    seat: int
    unnamed: Phrase

    def said(self, voice: Voice, opening: bool | None) -> str:
        if self.seat < len(voice.names) and (name := voice.names[self.seat]):
            return plain(name).replace(" ", voice.space_in_names)
        text = voice.say(self.unnamed)
        return text[:1].upper() + text[1:] if opening else text


class _Name(NamedTuple):
    name: str

    def said(self, voice: Voice, opening: bool | None) -> str:
        name = self.name
        if voice.translations is not None and name:
            name = plain(voice.translations.gettext(name)).strip() or name
        return name.replace(" ", voice.space_in_names)


class _AboutWinners(NamedTuple):
    text: Phrase
    winners: frozenset[int]

    def said(self, voice: Voice, opening: bool | None) -> str:
        return voice.say(self.text, opening)


class _Joined(NamedTuple):
    parts: tuple[str, ...]
    between: str

    def said(self, voice: Voice, opening: bool | None) -> str:
        later = False if self.between == ", " else None
        openings = (later if place else opening for place in range(len(self.parts)))
        return self.between.join(map(voice.say, self.parts, openings))


_Source: TypeAlias = _Template | _Seat | _Name | _AboutWinners | _Joined


@lru_cache(maxsize=4096)
def _parsed(template: str) -> tuple[tuple[str, str | None], ...]:
    """Each run of text with the field after it. A field with a format gets no valid name."""
    return tuple(
        (literal, f"{name}:" if form or conversion else name)
        for literal, name, form, conversion in Formatter().parse(template)
    )


def _field_names(template: str) -> frozenset[str] | None:
    """`None` for what is no template."""
    try:
        return frozenset([name for _, name in _parsed(template) if name is not None])
    except ValueError:
        return None
