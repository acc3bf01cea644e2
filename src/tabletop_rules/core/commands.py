"""Finding the next move in a command, which may hold several, from the mover's view alone."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, product
from typing import Any, Final

from tabletop_rules.core.areas import areas_of
from tabletop_rules.core.interpreting import MAX_COMMAND, Interpreter, Reading, joined, verb_of
from tabletop_rules.core.moves import NotationError
from tabletop_rules.core.narrating import label_of
from tabletop_rules.core.phrases import either, say
from tabletop_rules.core.protocol import MoveT
from tabletop_rules.core.text import shown

_JOINING_WORDS: Final = say("and, then, with, using, by, on, as, to, for")
_MOST_CUTS: Final = 6  # So many joining words may be part of one move.
_MOST_LISTED: Final = 12


def next_move(reader: Interpreter[MoveT], text: str, played: Sequence[object]) -> tuple[MoveT, str]:
    """The first move that the words mean, legal or not, and the rest of them.

    `played` are the earlier moves of the same command.
    """
    cuts = list(_cuts(reader, text)) if len(text) <= MAX_COMMAND else [(text, "")]
    due = set(map(verb_of, reader.legal))
    untimely: list[tuple[MoveT, str]] = []
    for head, rest in chain(cuts, _words_in_a_row(reader, cuts)):
        if reading := _with_the_last_verb(reader, head, played) or reader.reading(head):
            move = _the_one(reader, reading, head, played)
            if verb_of(move) in due:
                return move, rest
            untimely.append((move, rest))  # "Ally as the Ace" may begin with playing the Ally.
    head, rest = cuts[-1]
    for move in _beyond_every_move(reader, head):
        if verb_of(move) in due or not untimely:
            return move, rest
    if untimely:
        return untimely[0]
    raise _unreadable(reader, head)


def _cuts(reader: Interpreter[Any], text: str) -> Iterator[tuple[str, str]]:
    """The whole text, and then its ever shorter beginnings, each with the rest.

    The longest comes first, since a name or a label may hold a joining word.
    """
    words = f"{_JOINING_WORDS}, {reader.voice.say(_JOINING_WORDS)}".split(",")
    word = "|".join(re.escape(each.strip()) for each in words if each.strip())
    # A comma between digits may be a decimal point.
    joiner = (
        rf"(?:\s*+(?:[;&\n]|(?<![0-9]),|,(?![0-9])|\.(?=\s)|(?<![^\s,;&])(?:{word})(?![^\s,])))+\s*"
    )
    yield text, ""
    for found in reversed(list(islice(re.finditer(joiner, text, re.IGNORECASE), _MOST_CUTS))):
        if head := text[: found.start()].strip():
            yield head, text[found.end() :]


def _words_in_a_row(
    reader: Interpreter[Any], cuts: Sequence[tuple[str, str]]
) -> Iterator[tuple[str, str]]:
    """As in "flip T3 T7". With nothing between the moves, each must be in exact notation."""
    for (head, rest), verb in product(cuts, dict.fromkeys(map(verb_of, reader.legal))):
        words = head.split() if len(head) <= MAX_COMMAND else []
        pieces = words[1:] if words and words[0].casefold() == verb else words
        named = (not each.isdecimal() and reader.is_notation(f"{verb} {each}") for each in pieces)
        if len(pieces) > 1 and all(named):
            yield f"{verb} {pieces[0]}", "; ".join(filter(None, [*pieces[1:], rest]))


def _with_the_last_verb(
    reader: Interpreter[MoveT], text: str, played: Sequence[object]
) -> Reading[MoveT] | None:
    """In "discard Ipoh and Miri" the verb is for both, since they are moves of one class."""
    if not played or (verb := verb_of(played[-1])) not in map(verb_of, reader.legal):
        return None
    reading = reader.reading(f"{verb} {text}")
    return reading if set(map(type, chain(*reading))) == {type(played[-1])} else None


def _the_one(
    reader: Interpreter[MoveT], reading: Reading[MoveT], text: str, played: Sequence[object]
) -> MoveT:
    if len(reading.legal) == 1:
        return reading.legal[0]
    if reading.illegal and not reading.legal:
        # The refusal for a piece that the player has is the most to the point.
        in_sight = {m for area in areas_of(reader.view) for item in area.items for m in item.moves}
        move = min(reading.illegal, key=lambda move: move not in in_sight)
        if not reading.unsaid or (move in in_sight and type(move) not in map(type, reading.unsaid)):
            return move
    choices = reading.legal or reading.unsaid
    labels = [label_of(move, reader.view) for move in choices[:_MOST_LISTED]]
    if len(choices) > _MOST_LISTED:
        labels.append(say("one of {number} more", number=len(choices) - _MOST_LISTED))
    question = say("Does {text} mean {choices}?", text=shown(text), choices=either(labels))
    # Nothing is played, so of a longer command only its first move can be offered.
    raise NotationError(text, tuple(map(str, choices)), (*played[:1],) or choices, question)


def _beyond_every_move(reader: Interpreter[MoveT], text: str) -> Iterator[MoveT]:
    """Notation for a move that is never legal, such as too large a boast, still has its rule."""
    words = reader.words_of(text) if len(text) <= MAX_COMMAND else ()
    verbs = list(dict.fromkeys(map(verb_of, reader.legal)))
    texts = [text, joined(words)] if words else []
    if len(words) == 1 and words[0][-1].isdecimal():
        texts += [f"{verb} {words[0]}" for verb in verbs]
    for each in texts:
        with suppress(NotationError):
            if (move := reader.parse(each)) not in reader.legal:
                yield move


def _unreadable(reader: Interpreter[Any], text: str) -> NotationError:
    """It lists the legal moves if they are few, and otherwise the forms of those that are due."""
    forms = [reader.voice.say(label_of(move, reader.view)) for move in reader.legal]
    try:
        reader.parse("")
    except NotationError as error:
        if len(forms) > _MOST_LISTED:
            due = set(map(verb_of, reader.legal))
            forms = [form for form in error.forms if verb_of(form) in due] or forms
    return NotationError(text, tuple(forms[:_MOST_LISTED]))
