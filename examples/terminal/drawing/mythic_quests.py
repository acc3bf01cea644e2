"""Mythic Quests: the seats, the challenge, the hand and the score sheet."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.console import RenderableType
from rich.text import Text

from examples.terminal.drawing.common import Drawing, Labels, columns, heading, joined, seat_label
from tabletop_rules.games.mythic_quests import Card, Declare, Kingdom, Played, View

COLOURS = {
    Kingdom.ORCS: "green",
    Kingdom.DWARVES: "yellow",
    Kingdom.ELVES: "red",
    Kingdom.UNDEAD: "cyan",
    None: "magenta",
}


def table(view: View, labels: Labels) -> Iterator[RenderableType]:
    trump = Text.assemble("Trump: ", _kingdom(view.trump) if view.trump else "-")
    target, fate = f"Target {view.options.target}g", f"Fate: seat {view.fate}"
    yield heading("Mythic Quests", f"Quest {view.quest}", target, fate, trump)
    last = view.last_challenge.cards if view.last_challenge else ()
    seats = columns("", "Gold", "Threat", "Boast", "Won", "Challenge", "Previous")
    for seat, boast in enumerate(view.boasts):
        counts = view.scores[seat], view.threat[seat], boast, view.wins[seat]
        seats.add_row(
            seat_label(view, labels, seat),
            *("-" if count is None else str(count) for count in counts),
            _played(view.challenge, seat),
            _played(last, seat),
        )
    yield seats
    if facts := list(_facts(view)):
        yield joined(facts, "  ")
    if view.hand:
        hand = columns("Your hand", "")
        for kingdom, cards in groupby(view.hand, lambda card: card.kingdom):
            hand.add_row(_kingdom(kingdom), joined(map(_card, cards), " "))
        yield ""
        yield hand
    yield ""


def _facts(view: View) -> Iterator[Text | str]:
    if view.lead_kingdom:
        yield Text.assemble("Led: ", _kingdom(view.lead_kingdom))
    if view.dragon_played:
        yield "The Dragon is played."
    if view.treasure_seat is not None:
        yield f"Seat {view.treasure_seat} has the Treasure."
    elif view.treasure != "unplayed":
        yield f"The Treasure is {view.treasure}."


def _kingdom(kingdom: Kingdom | None) -> Text:
    return Text(f"{kingdom.label} ({kingdom})" if kingdom else "Jokers", COLOURS[kingdom])


def _card(card: Card) -> Text:
    return Text(str(card), f"bold {COLOURS[card.kingdom]}")


def _played(challenge: Sequence[Played], seat: int) -> Text:
    mine = [(each.card, each.declared) for each in challenge if each.seat == seat]
    return joined((_card(card) for cards in mine for card in cards if card), " as ")


def score_sheet(view: View, labels: Labels) -> Iterator[RenderableType]:
    yield heading("Score sheet", "Won/boasted, and the gold after each quest")
    sheet = columns("Quest", *(f"Seat {seat}" for seat in range(len(labels))))
    for quest, lines in enumerate(view.sheet, 1):
        sheet.add_row(str(quest), *(f"{line.wins}/{line.boast} {line.gold}g" for line in lines))
    yield sheet


def hint(view: View) -> str:
    return {
        "trump": "Choose trump: C Orcs, D Dwarves, H Elves or S Undead.",
        "boast": "How many challenges will you win?",
        "play": "Play a card.",
        "declare": "Which card does the Ally stand for?",
    }[view.phase]


DRAWING = Drawing(
    about="Boast how many tricks you will win, then make it true for gold.",
    players=4,
    table=table,
    more=score_sheet,
    hint=hint,
    verbs=lambda view: [view.phase],
    how_to_type=lambda move: "Type one, such as KS." if isinstance(move, Declare) else None,
)
