"""Cards given by their printed names, in setups and component sets."""

from collections.abc import Iterator, Mapping

from tabletop_rules.core.faults import Checker, unknown
from tabletop_rules.core.text import MAX_TEXT, listed, shown
from tabletop_rules.games.penyu_quest.pieces import Card, Cards


def one_card(check: Checker, at: str, spelt: str, meanings: Mapping[str, Cards], noun: str) -> Card:
    """The id that an id or a name means. After a fault, the text as it was."""
    cards = meanings.get(spelt, ())
    if len(cards) == 1:
        return cards[0]
    if cards:
        ids = listed(map(shown, cards[:5]), "or")
        check.fault(
            at, f"{shown(spelt)} is the name of {len(cards)} cards; give an id, such as {ids}"
        )
    else:
        check.fault(at, unknown(spelt, meanings, noun))
    return spelt


def rejoined(words: Cards, meanings: Mapping[str, Cards]) -> Iterator[str]:
    """One text is split at its spaces, so put the words of each name together again."""
    if all(word in meanings for word in words):
        yield from words
        return
    start = 0
    while start < len(words):
        name, end = words[start], start + 1
        longer = name
        for place in range(start + 1, len(words)):
            longer += f"-{words[place]}"
            if len(longer) > MAX_TEXT:
                break
            if longer in meanings:
                name, end = longer, place + 1
        yield name
        start = end
