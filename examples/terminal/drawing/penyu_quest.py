"""Penyu Quest: each seat's Cities, the piles and the hand."""

from collections.abc import Iterable, Iterator

from rich.console import RenderableType
from rich.text import Text

from examples.terminal.drawing.common import Drawing, Labels, columns, heading, joined, seat_label
from tabletop_rules.games.penyu_quest import REGIONS, Card, Face, View

COLOURS = {"city": "cyan", "experience": "green", "travel": "yellow", "action": "magenta"}


def table(view: View, labels: Labels) -> Iterator[RenderableType]:
    progress = [] if view.ended else [f"Round {view.rounds_played + 1}", _ending(view)]
    yield heading("Penyu Quest", *progress)
    seats = columns("", "Points", "Cards", "Cities")
    for seat, cards in enumerate(view.face_up):
        delay = f", misses {view.delays[seat]}" if view.delays[seat] else ""
        seats.add_row(
            seat_label(view, labels, seat) + delay,
            str(view.scores[seat]),
            str(view.hand_sizes[seat]),
            _cities(_faces(view, cards)),
        )
    yield seats
    top = joined(map(_described, _faces(view, view.discard[-1:]))) or "empty"
    yield Text.assemble(f"Deck: {view.deck_size}  Discard: ", top)
    if view.claim:
        (city,) = _faces(view, [view.claim.city])
        yield Text.assemble("Claiming ", _described(city), f" {view.claim.owed} PD owed.")
    if view.action:
        (action,) = _faces(view, [view.action])
        yield Text.assemble("In play: ", _described(action))
    if view.hand:
        yield _cards("Your hand", sorted(_faces(view, view.hand), key=_by_kind))


def _ending(view: View) -> str:
    options = view.options
    return {
        "deck": "Ends with the deck",
        "time": f"Ends after round {options.rounds}" if options.rounds else "Ends by the clock",
        "points": f"Ends at {options.target_points} points",
        "cities": f"Ends at {options.target_cities} Cities",
    }[options.ending]


def _faces(view: View, cards: Iterable[Card]) -> list[Face]:
    legend = {face.id: face for face in view.legend}
    return [legend[card] for card in cards]


def _by_kind(face: Face) -> int:
    return list(COLOURS).index(face.kind)


def _name(face: Face) -> Text:
    return Text(face.name, COLOURS[face.kind])


def _described(face: Face) -> Text:
    return Text.assemble(_name(face), f" ({face.region})" if face.region else "", f". {face.text}")


def _cities(faces: list[Face]) -> Text:
    by_region = {
        region: [_name(face) for face in faces if face.kind == "city" and face.region == region]
        for region in REGIONS
    }
    parts = (Text.assemble(f"{r}: ", joined(names)) for r, names in by_region.items() if names)
    return joined(parts, "; ")


def _cards(title: str, faces: Iterable[Face]) -> RenderableType:
    cards = columns(title, "", "")
    for face in faces:
        text = f"City, {face.text}" if face.kind == "city" else face.text
        cards.add_row(_name(face), face.region or face.kind.title(), text)
    return cards


def more(view: View, labels: Labels) -> Iterator[RenderableType]:
    yield heading("On the table")
    rows = columns("", "")
    for seat, cards in enumerate(view.face_up):
        scoring = zip(_faces(view, cards), view.face_up_points[seat], strict=True)
        worth = (Text.assemble(_name(face), f" {points}") for face, points in scoring)
        rows.add_row(f"Seat {seat} {labels[seat]}", joined(worth))
    rows.add_row("Discard, top first", joined(map(_name, _faces(view, view.discard[::-1]))))
    rows.add_row("Out of the game", joined(map(_name, _faces(view, view.permanent_discard))))
    yield rows


def hint(view: View) -> str:
    actions = f"You have {view.actions_left} actions. " if view.actions_left > 1 else ""
    return {
        "draw": "Draw a card.",
        "act": f"{actions}Claim a City, play a card or discard one.",
        "ride": "Choose your ride.",
        "pay": "Pay with a Travel card.",
        "target": "Choose a seat.",
        "take": "Take a card from the discard pile.",
        "discard": f"Discard {view.discards_due} of your cards, one at a time.",
    }[view.phase]


DRAWING = Drawing(
    about="Travel to Malaysia's Cities, and enjoy Experiences there for points.",
    players=2,
    table=table,
    more=more,
    hint=hint,
)
