"""The numbered list of moves, and the reading of what is typed."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby

from rich.console import RenderableType
from rich.text import Text

import tabletop_rules as tr
from examples.terminal.drawing.common import columns
from examples.terminal.settings import Problem, key

Menu = Mapping[str, str]  # A number as typed, and the move's notation.


def numbered(moves: Sequence[object]) -> Menu:
    """Moves such as `boast 2` keep their own numbers: in a list from 1, a 2 would boast 1."""
    texts = [str(move) for move in moves]
    own = {text.partition(" ")[2]: text for text in texts}
    if len(own) == len(texts) and all(map(str.isdecimal, own)):
        return own
    verbs = Counter(text.split()[0] for text in texts)
    texts.sort(key=lambda text: verbs[text.split()[0]])  # One claim is lost among seven discards.
    return {str(place): text for place, text in enumerate(texts, 1)}


def drawn(menu: Menu, width: int) -> RenderableType:
    """A row for each first word."""
    rows = columns("", "")
    for verb, entries in groupby(menu.items(), lambda entry: entry[1].split()[0]):
        choices = [_choice(number, text.partition(" ")[2] or text) for number, text in entries]
        rows.add_row(verb, Text("\n").join(_lines(choices, width - len("discard  "))))
    return rows


def _choice(number: str, rest: str) -> Text:
    if number == rest:
        return Text(number, "bold blue")
    return Text.assemble((f"{number})", "bold blue"), f" {rest}")


def _lines(choices: Sequence[Text], width: int) -> Iterator[Text]:
    """Wrap between choices, so that no number is parted from its move."""
    line = choices[0]
    for choice in choices[1:]:
        if (longer := line + "  " + choice).cell_len > width:
            yield line
            line = choice
        else:
            line = longer
    yield line


def read_move(match: tr.AnyMatch, menu: Menu, verbs: Sequence[str], typed: str) -> object:
    """The move that is meant, legal or not: the library explains a refusal."""
    if not typed and len(match.legal_moves) == 1:
        return match.legal_moves[0]
    if not typed:
        raise Problem("Type a move, or help.")
    if (number := typed.rstrip(".)")).isdecimal():
        if chosen := menu.get(number.lstrip("0") or "0"):
            return match.game.parse_move(chosen)
        raise Problem("That number is not in the list. Type moves to see every move.")
    for verb in verbs:
        with suppress(tr.NotationError):
            return match.game.parse_move(f"{verb} {typed}")
    return _abbreviated(match.legal_moves, typed) or match.game.parse_move(typed)


def _abbreviated(moves: Sequence[object], typed: str) -> object:
    """The only legal move with all these words, such as `deck` or `claim melaka`.

    The verb must be typed if there is a choice of verbs, or a name alone might discard a card.
    """
    words, spelt = set(key(typed).split("_")), [key(str(move)).split("_") for move in moves]
    found = [(move, each[0]) for move, each in zip(moves, spelt, strict=True) if words <= set(each)]
    if len(found) == 1 and (found[0][1] in words or len({each[0] for each in spelt}) == 1):
        return found[0][0]
    return None
