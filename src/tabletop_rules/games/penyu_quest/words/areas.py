"""The table in areas, from a view alone."""

from collections import Counter
from collections.abc import Iterator

from tabletop_rules.core.areas import Area, Item, named
from tabletop_rules.core.phrases import Phrase, say, seat_name

from ..moves import DRAW_DECK, DRAW_DISCARD, Claim, Discard, Move, Pay, Play, Ride, Take, Target
from ..pieces import Card
from ..seen import Seen


def areas_for(view: Seen) -> Iterator[Area]:
    seats = range(len(view.scores))
    if view.turn is not None:
        yield Area(_round(view), map(Item, _turn(view, view.turn)))
    if view.seat is not None:
        yield Area(say("Your hand"), [_in_hand(view, card) for card in view.hand])
    yield Area(say("Deck"), [Item(_cards(view.deck_size), [DRAW_DECK])])
    yield Area(say("Discard pile"), _discards(view))
    yield Area(say("Permanent Discard"), [Item(_cards(len(view.permanent_discard)))])
    for seat in seats:
        yield Area(say("Journey of {seat}", seat=seat_name(seat)), _journey(view, seat))
    targets = view.phase == "target"
    yield Area(
        say("Scores"), [Item(_score(view, s), [Target(s)] if targets else []) for s in seats]
    )


def _cards(count: int) -> Phrase:
    return say("{count} {card|cards}", count=count)


def _round(view: Seen) -> Phrase:
    number = view.rounds_played + 1
    if view.options.rounds is None:
        return say("Round {number}", number=number)
    return say("Round {number} of {last}", number=number, last=view.options.rounds)


def _turn(view: Seen, seat: int) -> Iterator[Phrase]:
    yield say("{seat} has the turn", seat=seat_name(seat))
    if view.action:
        yield say("{card} is being played", card=view.label_of(view.action))
    if claim := view.claim:
        yield say("{owed} PD to pay for {city}", owed=claim.owed, city=view.label_of(claim.city))
    if view.actions_left:
        yield say("{count} {action|actions} left", count=view.actions_left)


def _in_hand(view: Seen, card: Card) -> Item:
    face = next(face for face in view.legend if face.id == card)
    name = view.label_of(card)
    if face.region:
        name = say("{name} ({region})", name=name, region=face.region)
    return Item(name if face.kind == "travel" else named(name, face.text), _uses(view, card))


def _uses(view: Seen, card: Card) -> list[Move]:
    box, due = view.options.components.box, view.phase if view.seat == view.to_move else None
    if due == "discard":
        return [Discard(card)]
    if card in box.travel:
        return [Ride(card) if due == "ride" else Pay(card) if due == "pay" else Discard(card)]
    return [Claim(card) if card in box.cities else Play(card), Discard(card)]


def _discards(view: Seen) -> Iterator[Item]:
    """The whole pile is too long to list, except when any card of it may be taken."""
    if view.phase == "take":
        for card, copies in Counter(reversed(view.discard)).items():
            name = view.label_of(card)
            text = name if copies == 1 else say("{name} × {copies}", name=name, copies=copies)
            yield Item(text, [Take(card)])
    elif view.discard:
        yield Item(view.label_of(view.discard[-1]), [DRAW_DISCARD])
        if below := len(view.discard) - 1:
            yield Item(say("{count} {card|cards} below it", count=below))


def _journey(view: Seen, seat: int) -> Iterator[Item]:
    cities = view.options.components.box.cities
    faces = {face.id: face for face in view.legend}
    for card, points in zip(view.face_up[seat], view.face_up_points[seat], strict=True):
        name = view.label_of(card)
        if card in cities:  # Its region says which Experiences the seat may play.
            name = say("{name} ({region})", name=name, region=faces[card].region)
        yield Item(say("{name} +{points}", name=name, points=points))


def _score(view: Seen, seat: int) -> str:
    facts = [
        say("{count} {point|points}", count=view.scores[seat]),
        say("{count} {card|cards} in hand", count=view.hand_sizes[seat]),
    ]
    if delays := view.delays[seat]:
        facts.append(say("{count} {turn|turns} to miss", count=delays))
    return named(seat_name(seat), facts)
