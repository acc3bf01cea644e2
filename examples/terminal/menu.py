"""The numbered list of moves, and the reading of what is typed."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby

from rich.console import RenderableType
from rich.text import Text

import tabletop_rules as tr
from examples.command_line import Problem
from examples.terminal.drawing.common import columns
from examples.terminal.words import Words

Menu = Mapping[str, object]  # A number as typed, and its move.


def numbered(moves: Sequence[object]) -> Menu:
    """Moves such as `boast 2` keep their own numbers: in a list from 1, a 2 would boast 1."""
    own = {str(move).partition(" ")[2]: move for move in moves}
    if len(own) == len(moves) and all(map(str.isdecimal, own)):
        return own
    verbs = Counter(map(_verb, moves))  # The rarest first: one claim is lost among seven discards.
    in_order = sorted(moves, key=lambda move: verbs[_verb(move)])
    return {str(place): move for place, move in enumerate(in_order, 1)}


def _verb(move: object) -> str:
    return str(move).partition(" ")[0]


def drawn(menu: Menu, label: Callable[[object], str], width: int) -> RenderableType:
    """A row for each first word of the labels."""
    rows = columns("", "")
    parts = [(number, *label(move).partition(" ")) for number, move in menu.items()]
    width -= max(len(verb) for _, verb, _, _ in parts) + 2
    for verb, entries in groupby(parts, lambda entry: entry[1]):
        choices = [_choice(number, rest, menu[number]) for number, _, _, rest in entries]
        rows.add_row(verb, Text("\n").join(_lines(choices, width)))
    return rows


def _choice(number: str, rest: str, move: object) -> Text:
    if number in rest.split() and str(move) == f"{_verb(move)} {number}":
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


def played(match: tr.AnyMatch, menu: Menu, typed: str, words: Words) -> tr.AnyMatch:
    """The match after what was typed. If nothing can be played, an error says why."""
    if not typed and len(match.legal_moves) == 1:
        return match.play(match.legal_moves[0])
    if not typed:
        raise Problem(tr.say("Type a move, or help."))
    if (number := typed.rstrip(".)")).isdecimal():
        if (number := number.lstrip("0") or "0") in menu:
            return match.play(menu[number])
        raise Problem(tr.say("That number is not in the list. Type moves to see every move."))
    return match.command(
        typed, seat=match.to_move, names=words.names, translations=words.translations
    )
