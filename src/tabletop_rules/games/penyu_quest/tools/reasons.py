"""Why one move is better than another, from what the cards in question are good for."""

from tabletop_rules.core.phrases import say, seat_name

from ..actions import action_text
from ..claims import carries, rides
from ..moves import DRAW_DECK, DRAW_DISCARD, Claim, Discard, Move, Pay, Play, Ride, Take, Target
from ..pieces import Action, Card, City, Experience, Travel
from ..refusals import out_of_reach
from ..views import View
from ..words.labels import REGION_NAMES
from .endgame import standings_with
from .hands import Hand


def explain(view: View, move: Move, other: Move, ends: object) -> str:
    match move:
        case Claim(card) | Play(card):
            return _use(view, card)
        case Take(card):
            return _use(view, card) or _lack(view, card)
        case Discard(card):
            kept = _use(view, other.card) if isinstance(other, Discard) and other != move else ""
            return kept or _lack(view, card)
        case Ride(card) | Pay(card) if view.claim:
            return say(
                "You owe {owed} PD for {city}, get no change, and {card} is worth {value}.",
                owed=view.claim.owed,
                city=view.label_of(view.claim.city),
                card=view.label_of(card),
                value=view.options.components.box.travel[card].value,
            )
        case Target(seat):
            return say(
                "{seat} has {count} {point|points}.", seat=seat_name(seat), count=view.scores[seat]
            )
        case _ if move in (DRAW_DECK, DRAW_DISCARD) and view.discard:
            return (_lack if move == DRAW_DECK else _use)(view, view.discard[-1])
        case _:
            return ""


def _hand_with(view: View, card: Card) -> Hand:
    cards = view.hand if card in view.hand else (*view.hand, card)
    return Hand(cards, view.face_up[view.seat or 0], view.options)


def _use(view: View, card: Card) -> str:
    """What speaks for having or playing a card, if anything."""
    hand, name, seat = _hand_with(view, card), view.label_of(card), view.seat or 0
    match piece := hand.box.pieces[card]:
        case Action():
            return say("{card}: {text}", card=name, text=action_text(piece))
        case Travel():
            if cities := [city for city in hand.cities if carries(piece, city.transport)]:
                city = view.label_of(max(cities, key=hand.readiness).id)
                return say("{card} is your ride to {city}.", card=name, city=city)
            return say("{card} is worth {value} PD towards a City.", card=name, value=piece.value)
        case City() if not rides(piece, hand.wallet, hand.transport_pays):
            return ""
        case Experience() if not hand.points(piece):
            return ""
        case _:
            gain = standings_with(view, seat, [card])[seat].points - view.scores[seat]
            return say("{card} is worth {count} {point|points} to you now.", card=name, count=gain)


def _lack(view: View, card: Card) -> str:
    """What speaks against it, if anything."""
    hand, name = _hand_with(view, card), view.label_of(card)
    match piece := hand.box.pieces[card]:
        case Experience() if not hand.points(piece):
            return say(
                "{card} needs a City in the {region} region, and you have claimed none.",
                card=name,
                region=REGION_NAMES[piece.region],
            )
        case Travel() if not any(carries(piece, city.transport) for city in hand.cities):
            return say("{card} is no ride to any City in your hand.", card=name)
        case City() if error := out_of_reach(piece, hand.wallet, hand.transport_pays):
            return error.sentence()
        case _:
            return ""
