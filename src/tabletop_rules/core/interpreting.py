"""Reading a move as a person might type it.

The text is held against every move of the game, legal or not, from the strictest way of matching
to the loosest. The first way that finds any move decides, so that a clear but illegal move is
never read as a legal one that looks like it.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from difflib import SequenceMatcher, get_close_matches
from functools import cached_property
from typing import Any, Final, Generic, NamedTuple

from tabletop_rules.core.moves import NotationError
from tabletop_rules.core.narrating import label_of
from tabletop_rules.core.phrases import Voice
from tabletop_rules.core.protocol import MoveT, View
from tabletop_rules.core.typed_words import Words, is_marked, typed_words, with_digits

MAX_COMMAND: Final = 2_000
_MAX_TYPOS: Final = 3
_SHORT_WORD: Final = 4
_NEAR: Final = 0.75  # One wrong letter in four.
_VAGUE: Final = frozenset({"a", "an", "up", "card", "tile"})  # Dropped last: "a" may be an Ace.


class _Match(NamedTuple, Generic[MoveT]):
    moves: Set[MoveT]
    said: Set[str] | None = None
    """The words that were read into the text, unless it spelt the moves out in full."""


class Reading(NamedTuple, Generic[MoveT]):
    """The moves that a text fits."""

    legal: tuple[MoveT, ...] = ()
    illegal: tuple[MoveT, ...] = ()
    unsaid: tuple[MoveT, ...] = ()
    """Legal moves that give something up, and so need their verb."""

    def __bool__(self) -> bool:
        return any(self)


class Interpreter(Generic[MoveT]):
    """For one position, as the seat to move sees and hears it."""

    def __init__(
        self,
        legal: Sequence[MoveT],
        every: Callable[[], Sequence[MoveT]],
        parse: Callable[[str], MoveT],
        view: View,
        voice: Voice,
    ) -> None:
        self.legal, self._every, self.parse = legal, every, parse
        self.view, self.voice = view, voice

    @cached_property
    def _spelt(self) -> Mapping[MoveT, Set[Words]]:
        return {move: self._spellings(move) for move in self._every()}

    @cached_property
    def _known(self) -> Set[str]:
        return {word for spellings in self._spelt.values() for words in spellings for word in words}

    def words_of(self, text: str) -> Words:
        """There are none in a text with a marked number, which must not be read as another."""
        verbs = {words[0] for spellings in self._spelt.values() for words in spellings}
        typed = with_digits(typed_words(text, verbs), self._known)
        return () if any(is_marked(word) and word not in self._known for word in typed) else typed

    def reading(self, text: str) -> Reading[MoveT]:
        for moves, said in self._matches(text.strip()):
            if moves:
                legal = [move for move in self.legal if move in moves]
                meant = tuple([move for move in legal if self._is_intended(move, said)])
                illegal = tuple(sorted(moves - set(legal), key=str))
                return Reading(meant, illegal, tuple([m for m in legal if m not in meant]))
        return Reading()

    def _matches(self, text: str) -> Iterator[_Match[MoveT]]:
        printed = {move for move in self.legal if self._label(move, self.view).strip() == text}
        notated = {move for move in self._parsed([text]) if _keeps_marks(text, move)}
        yield _Match(printed | notated & set(self.legal))
        if len(text) > MAX_COMMAND or not (typed := self.words_of(text)):
            return
        # Short of an exact match, only moves of a kind that is due can be played.
        spelt, known, kinds = self._spelt, self._known, set(map(verb_of, self.legal))
        due = {move: spellings for move, spellings in spelt.items() if verb_of(move) in kinds}
        exact = self._parsed([text, joined(typed)]) & spelt.keys()
        exact = exact or {move for move in spelt if typed in spelt[move]}
        # The verb of a move that is not due may be another word for one that is.
        yield _Match(exact & due.keys() if _opening_with(typed[0], due) else exact)
        definite = tuple(word for word in typed if word not in _VAGUE)
        for words in filter(None, dict.fromkeys([typed, definite])):
            yield from self._loose_matches(words, due, known)
        # The rest is illegal, and is read only so that it can be refused by its rule.
        others = {move: spellings for move, spellings in spelt.items() if move not in due}
        if definite and known >= set(definite):
            yield from self._loose_matches(definite, others, set(definite))

    def _loose_matches(
        self, typed: Words, due: Mapping[MoveT, Set[Words]], known: Set[str]
    ) -> Iterator[_Match[MoveT]]:
        texts = [(verb, *typed) for verb in set(map(verb_of, due))]
        texts += [(verb, *typed[1:]) for verb in _opening_with(typed[0], due)]
        named = self._parsed([joined(words) for words in texts]) & due.keys()
        named |= {move for move in due if any(typed == words[1:] for words in due[move])}
        yield _Match(named, said=set(typed))
        # A whole name or a verb means itself, though it is also part of a longer name.
        if typed[1:] and typed[1:] in {
            words[1:] for each in self._spelt.values() for words in each
        }:
            yield _Match(self._parsed([joined(typed)]) - self._spelt.keys())
        if typed[0] in map(verb_of, self._spelt) and not _opening_with(typed[0], due):
            return

        def fitting(readings: Sequence[Set[str]]) -> _Match[MoveT]:
            found = {m for m in due if any(_in_order(readings, words) for words in due[m])}
            return _Match(found, said=set[str]().union(*readings))

        begun = [_begun_by(word, known) for word in typed]
        yield fitting([known & {word} or words for word, words in zip(typed, begun, strict=True)])
        yield fitting(begun)
        if begun.count(set()) <= _MAX_TYPOS:
            alone = not any(begun)
            yield fitting(
                [ws or _nearest(w, known, alone) for w, ws in zip(typed, begun, strict=True)]
            )

    def _is_intended(self, move: Any, said: Set[str] | None) -> bool:
        """A move that gives something up is never meant by the name of its piece alone."""
        if said is None or not (hasattr(move, "needs_verb") and move.needs_verb(self.view)):
            return True
        return not said.isdisjoint(self._verb_words(move))

    def _verb_words(self, move: MoveT) -> set[str]:
        """In any language, they are the words of its label that do not name its piece."""
        verb, *piece = typed_words(str(move))
        synonyms = typed_words(" ".join(getattr(move, "synonyms", ())))
        return {verb, *synonyms} | set(typed_words(self._label(move, None))) - set(piece)

    def _label(self, move: MoveT, view: View | None) -> str:
        return self.voice.say(label_of(move, view))

    def _parsed(self, texts: Sequence[str]) -> set[MoveT]:
        found = set()
        for text in texts:
            with suppress(NotationError):
                found.add(self.parse(text))
        return found

    def is_notation(self, text: str) -> bool:
        return not self._parsed([text]).isdisjoint(self._spelt)

    def _spellings(self, move: MoveT) -> set[Words]:
        """Its notation, its label and its aliases, each with every word for its verb."""
        aliases = map(self.voice.say, move.aliases(self.view)) if hasattr(move, "aliases") else ()
        texts = str(move), self._label(move, self.view), *aliases
        forms = [*filter(None, map(typed_words, texts))]
        verbs = [words[:1] for words in forms] + [*map(typed_words, getattr(move, "synonyms", ()))]
        return {verb + words[1:] for verb in verbs for words in forms if verb}


def joined(words: Words) -> str:
    """For a game's parser, which may ignore spaces: two numbers must not run into one."""
    return re.sub(r"(?<=[0-9]) (?=[0-9])", ", ", " ".join(words))


def _keeps_marks(text: str, move: object) -> bool:
    """A game's parser may ignore punctuation, and so read .5 as 5. A dash may join an id."""
    marked = {word for word in typed_words(text) if is_marked(word) and word[0] != "-"}
    return marked <= set(typed_words(str(move)))


def verb_of(move: object) -> str:
    return str(move).partition(" ")[0]


def _opening_with(word: str, spelt: Mapping[MoveT, Set[Words]]) -> set[str]:
    """The verbs, as in notation, for which this word can stand."""
    return {verb_of(move) for move in spelt if any(word == words[0] for words in spelt[move])}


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
