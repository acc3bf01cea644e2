"""Penyu Quest: each seat's Cities, the piles and the hand."""

from collections.abc import Iterable, Iterator

from rich.console import RenderableType
from rich.text import Text

import tabletop_rules as tr
from examples.terminal.drawing.common import Drawing, Labels, columns, heading, joined, seat_label
from examples.terminal.words import Words
from tabletop_rules.games.penyu_quest import Card, Face, View

COLOURS = {"city": "cyan", "experience": "green", "travel": "yellow", "action": "magenta"}
KINDS = {
    "city": tr.say("City"),
    "experience": tr.say("Experience"),
    "travel": tr.say("Travel"),
    "action": tr.say("Action"),
}


def table(view: View, labels: Labels, words: Words) -> Iterator[RenderableType]:
    say = words.say
    progress = [say("Round {number}", number=view.rounds_played + 1), words.of(_ending(view))]
    yield heading("Penyu Quest", *([] if view.ended else progress))
    seats = columns("", say("Points"), say("Cards"), say("Cities"))
    for seat, cards in enumerate(view.face_up):
        delay = ", " + say("misses {turns}", turns=view.delays[seat]) if view.delays[seat] else ""
        seats.add_row(
            seat_label(view, labels, seat) + delay,
            str(view.scores[seat]),
            str(view.hand_sizes[seat]),
            _cities(_faces(view, cards), words),
        )
    yield seats
    top = joined(_described(face, words) for face in _faces(view, view.discard[-1:])) or "-"
    yield Text.assemble(say("Deck: {cards}  Discard:", cards=view.deck_size), " ", top)
    if view.claim:
        (city,) = _faces(view, [view.claim.city])
        owed = say("{owed} PD owed.", owed=view.claim.owed)
        yield joined([say("Claiming:"), _described(city, words), owed], " ")
    if view.action:
        (action,) = _faces(view, [view.action])
        yield joined([say("In play:"), _described(action, words)], " ")
    if view.hand:
        yield _hand(sorted(_faces(view, view.hand), key=_by_kind), words)


def _ending(view: View) -> str:
    options = view.options
    match options.ending:
        case "deck":
            return tr.say("Ends with the deck")
        case "time" if options.rounds:
            return tr.say("Ends after round {number}", number=options.rounds)
        case "time":
            return tr.say("Ends by the clock")
        case "points":
            return tr.say("Ends at {points} points", points=options.target_points)
        case "cities":
            return tr.say("Ends at {cities} Cities", cities=options.target_cities)


def _faces(view: View, cards: Iterable[Card]) -> list[Face]:
    legend = {face.id: face for face in view.legend}
    return [legend[card] for card in cards]


def _by_kind(face: Face) -> int:
    return list(COLOURS).index(face.kind)


def _name(face: Face, words: Words) -> Text:
    return Text(words.of(face.name), COLOURS[face.kind])


def _described(face: Face, words: Words) -> Text:
    region = f" ({words.of(face.region)})" if face.region else ""
    return Text.assemble(_name(face, words), f"{region}. {words.of(face.text)}")


def _cities(faces: list[Face], words: Words) -> Text:
    by_region: dict[str, list[Text]] = {}
    for face in faces:
        if face.kind == "city":
            by_region.setdefault(words.of(face.region), []).append(_name(face, words))
    return joined((Text.assemble(f"{r}: ", joined(names)) for r, names in by_region.items()), "; ")


def _hand(faces: Iterable[Face], words: Words) -> RenderableType:
    cards = columns(words.say("Your hand"), "", "")
    for face in faces:
        kind, text = words.of(KINDS[face.kind]), words.of(face.text)
        text = f"{kind}, {text}" if face.kind == "city" else text
        cards.add_row(_name(face, words), words.of(face.region or kind), text)
    return cards


def more(view: View, labels: Labels, words: Words) -> Iterator[RenderableType]:
    yield heading(words.say("On the table"))
    rows = columns("", "")
    for seat, cards in enumerate(view.face_up):
        scoring = zip(_faces(view, cards), view.face_up_points[seat], strict=True)
        worth = (Text.assemble(_name(face, words), f" {points}") for face, points in scoring)
        rows.add_row(labels[seat], joined(worth))
    for title, pile in (
        (words.say("Discard, top first"), view.discard[::-1]),
        (words.say("Permanent Discard"), view.permanent_discard),
    ):
        rows.add_row(title, joined(_name(face, words) for face in _faces(view, pile)))
    yield rows


DRAWING = Drawing(
    about=tr.say("Travel to Malaysia's Cities, and enjoy Experiences there for points."),
    players=2,
    table=table,
    more=more,
)
