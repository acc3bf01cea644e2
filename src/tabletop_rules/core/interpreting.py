"""Reading a move as a person might type it.

The text is held against every move of the game, legal or not, from the strictest way of matching
to the loosest. The first way that finds any move decides, so that a clear but illegal move is
never read as a legal one that looks like it.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence, Set
from contextlib import suppress
from difflib import SequenceMatcher, get_close_matches
from typing import Final, Generic, TypeAlias

from tabletop_rules.core.errors import NotationError
from tabletop_rules.core.protocol import MoveT

Words: TypeAlias = tuple[str, ...]

_MAX_TEXT: Final = 2_000
_MAX_TYPOS: Final = 3
_SHORT_WORD: Final = 4
_NEAR: Final = 0.75  # One wrong letter in four.
_FILLERS: Final = frozenset({"the", "please", "i", "my", "is"})
_NUMBERS: Final = "zero one two three four five six seven eight nine ten eleven twelve"
_WORD: Final = re.compile(r"(?<!\S)-[0-9]+|\w+|\S")  # A minus sign belongs to its number.


class Interpreter(Generic[MoveT]):
    """For one position. `label` gives what a player is shown for a move."""

    def __init__(
        self,
        legal: Sequence[MoveT],
        every: Callable[[], Sequence[MoveT]],
        parse: Callable[[str], MoveT],
        label: Callable[[MoveT], str],
    ) -> None:
        self._legal, self._every, self._parse, self._label = legal, every, parse, label

    def meanings(self, text: str) -> tuple[MoveT, ...]:
        found = next(filter(None, self._matches(text.strip())), ())
        return tuple(move for move in self._legal if move in found)

    def _matches(self, text: str) -> Iterator[Set[MoveT]]:
        printed = {move for move in self._legal if self._label(move).strip() == text}
        yield printed | self._parsed([text]) & set(self._legal)
        if len(text) > _MAX_TEXT or not (typed := _words(text)):
            return
        spelt = {move: self._spellings(move) for move in self._every()}
        known = {word for spellings in spelt.values() for words in spellings for word in words}
        typed = tuple(word if word in known else _as_digits(word) for word in typed)
        parsed = self._parsed([text, " ".join(typed)]) & spelt.keys()
        yield parsed or {move for move in spelt if typed in spelt[move]}

        # Short of that, only moves of a kind that is due can be meant.
        verbs = {_verb(move) for move in self._legal}
        spelt = {move: spellings for move, spellings in spelt.items() if _verb(move) in verbs}
        said = {_verb(move) for move in spelt if any(typed[0] == ws[0] for ws in spelt[move])}
        texts = [(verb, *typed) for verb in verbs] + [(verb, *typed[1:]) for verb in said]
        named = self._parsed([" ".join(words) for words in texts]) & spelt.keys()
        yield named | {move for move in spelt if any(typed == words[1:] for words in spelt[move])}

        def fitting(readings: Sequence[Set[str]]) -> set[MoveT]:
            return {m for m in spelt if any(_in_order(readings, words) for words in spelt[m])}

        begun = [_begun_by(word, known) for word in typed]
        yield fitting(begun)
        if begun.count(set()) <= _MAX_TYPOS:
            alone = not any(begun)
            yield fitting(
                [ws or _nearest(w, known, alone) for w, ws in zip(typed, begun, strict=True)]
            )

    def _parsed(self, texts: Sequence[str]) -> set[MoveT]:
        found = set()
        for text in texts:
            with suppress(NotationError):
                found.add(self._parse(text))
        return found

    def _spellings(self, move: MoveT) -> set[Words]:
        """Its notation and its label, each with every word for its verb."""
        forms = [words for words in (_words(str(move)), _words(self._label(move))) if words]
        verbs = [words[:1] for words in forms] + [*map(_words, getattr(move, "synonyms", ()))]
        return {verb + words[1:] for verb in verbs for words in forms}


def _words(text: str) -> Words:
    """In lower case, without accents or punctuation. A symbol, such as a suit, is a word."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("_", " ").replace("−", "-"))
    bare = "".join(
        c for c in letters if unicodedata.category(c) not in ("Mn", "Cf") and c not in "'’"
    )
    return tuple(
        word
        for word in _WORD.findall(bare.casefold())
        if word not in _FILLERS
        and (word[-1].isalnum() or unicodedata.category(word) in ("So", "Mc"))
    )


def _verb(move: object) -> str:
    return str(move).partition(" ")[0]


def _as_digits(word: str) -> str:
    numbers = _NUMBERS.split()
    return str(numbers.index(word)) if word in numbers else word


def _has_digit(word: str) -> bool:
    return any(map(str.isdigit, word))


def _begun_by(word: str, known: Set[str]) -> Set[str]:
    """A number is never the beginning of another, nor a slip for one."""
    return known & {word} if _has_digit(word) else {each for each in known if each.startswith(word)}


def _nearest(word: str, known: Collection[str], alone: bool) -> Set[str]:
    if _has_digit(word):
        return set()
    near = get_close_matches(word, [each for each in known if not _has_digit(each)], 5, _NEAR)
    if alone:  # With no sound word beside it, "back" is no Jack and "kind" is no King.
        near = [each for each in near if each[0] == word[0] and _same_letters(word, each)]
    likeness = {each: SequenceMatcher(None, each, word).ratio() for each in near}
    return {each for each in near if likeness[each] == max(likeness.values())}


def _same_letters(word: str, other: str) -> bool:
    """Letters may be swapped, dropped or doubled, but only a long word may have a wrong one."""
    return len(word) > _SHORT_WORD or set(word) <= set(other)


def _in_order(readings: Sequence[Set[str]], words: Words) -> bool:
    """Whether one reading of each typed word is among the words, in the order typed."""
    rest = iter(words)
    return all(any(word in reading for word in rest) for reading in readings)
