"""Mythic Quests: the seats, the challenge, the hand and the score sheet."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import attrs
from rich.console import RenderableType
from rich.text import Text

import tabletop_rules as tr
from examples.terminal.drawing.common import Drawing, Labels, columns, heading, joined, seat_label
from examples.terminal.words import Words
from tabletop_rules.games.mythic_quests import (
    Card,
    Dealt,
    Declare,
    Event,
    Kingdom,
    Move,
    Play,
    Played,
    TreasureMoved,
    View,
)

COLOURS = {
    Kingdom.ORCS: "green",
    Kingdom.DWARVES: "yellow",
    Kingdom.ELVES: "red",
    Kingdom.UNDEAD: "cyan",
    None: "magenta",
}


def table(view: View, labels: Labels, words: Words) -> Iterator[RenderableType]:
    say = words.say
    yield heading(
        "Mythic Quests",
        say("Quest {number}", number=view.quest),
        say("Target {gold}g", gold=view.options.target),
        say("Fate: {seat}", seat=tr.seat_name(view.fate)),
        Text.assemble(say("Trump"), ": ", _kingdom(view.trump, words) if view.trump else "-"),
    )
    last = view.last_challenge.cards if view.last_challenge else ()
    seats = columns(
        "", say("Gold"), say("Threat"), say("Boast"), say("Won"), say("Challenge"), say("Previous")
    )
    for seat, boast in enumerate(view.boasts):
        counts = view.scores[seat], view.threat[seat], boast, view.wins[seat]
        seats.add_row(
            seat_label(view, labels, seat),
            *("-" if count is None else str(count) for count in counts),
            _played(view.challenge, seat, words),
            _played(last, seat, words),
        )
    yield seats
    if facts := list(_facts(view, words)):
        yield joined(facts, "  ")
    if view.hand:
        hand = columns(say("Your hand"), "")
        for kingdom, cards in groupby(view.hand, lambda card: card.kingdom):
            hand.add_row(_kingdom(kingdom, words), joined((_card(c, words) for c in cards), " "))
        yield ""
        yield hand
    yield ""


def _facts(view: View, words: Words) -> Iterator[Text | str]:
    if view.lead_kingdom:
        yield Text.assemble(words.say("Led"), ": ", _kingdom(view.lead_kingdom, words))
    if view.dragon_played:
        yield words.say("The Dragon is played.")
    if view.treasure != "unplayed":
        yield words.of(TreasureMoved(view.treasure, view.treasure_seat))


def _kingdom(kingdom: Kingdom | None, words: Words) -> Text:
    name = f"{words.of(kingdom.label)} ({kingdom})" if kingdom else words.say("Jokers")
    return Text(name, COLOURS[kingdom])


def _short_name(card: Card, words: Words) -> str:
    """A joker's notation is its English name."""
    return str(card) if card.kingdom else words.of(card.label).upper()


def _card(card: Card, words: Words) -> Text:
    return Text(_short_name(card, words), f"bold {COLOURS[card.kingdom]}")


def _played(challenge: Sequence[Played], seat: int, words: Words) -> Text:
    mine = [(each.card, each.declared) for each in challenge if each.seat == seat]
    return joined((_card(card, words) for cards in mine for card in cards if card), " = ")


def score_sheet(view: View, labels: Labels, words: Words) -> Iterator[RenderableType]:
    yield heading(words.say("Score sheet"), words.say("Won/boasted, and the gold after each quest"))
    sheet = columns(words.say("Quest"), *map(words.seat, range(len(labels))))
    for quest, lines in enumerate(view.sheet, 1):
        cells = (f"{n.wins}/{n.boast} {words.say('{gold}g', gold=n.gold)}" for n in lines)
        sheet.add_row(str(quest), *cells)
    yield sheet


def short(move: Move, words: Words) -> str:
    return _short_name(move.card, words) if isinstance(move, Play | Declare) else ""


def news(events: Sequence[Event]) -> list[Event]:
    """The table shows the hand, so the deal need not list it."""
    return [attrs.evolve(e, hand=()) if isinstance(e, Dealt) else e for e in events]


DRAWING = Drawing(
    about=tr.say("Boast how many challenges you will win, then make it true for gold."),
    players=4,
    table=table,
    more=score_sheet,
    news=news,
    short=short,
    how_to_type=lambda move: tr.say("Type one, such as KS.") if isinstance(move, Declare) else None,
)
