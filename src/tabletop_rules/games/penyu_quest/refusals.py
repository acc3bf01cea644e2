"""Why a move is not legal, in the player's words."""

import difflib
from typing import Final, get_args

from tabletop_rules.core.errors import IllegalMoveError
from tabletop_rules.core.moves import game_over, no_such_seat, not_a_move, refuse
from tabletop_rules.core.phrases import either, say, sentences
from tabletop_rules.core.text import shortened, shown

from .claims import best_ride, carries, money_beside, rides
from .experiences import meets_regional_rule
from .moves import CardMove, Claim, Discard, Draw, Move, Pay, Play, Ride, Take, Target
from .options import INFO
from .pieces import Action, Card, Cards, City, Experience, Travel
from .state import State, box_of
from .words.labels import REGION_NAMES, card_name, rides_text

_MOVE_KINDS: Final = frozenset(get_args(Move))


def refusal(state: State, move: Move) -> IllegalMoveError | None:
    """The rule that a move breaks, if any."""
    if type(move) not in _MOVE_KINDS:
        return not_a_move(move, INFO.title)
    match state.turn.phase:
        case "draw":
            return _draw_refusal(state, move)
        case "act":
            return _action_refusal(state, move)
        case "discard":
            return _discard_refusal(state, move)
        case "ride":
            return _ride_refusal(state, move)
        case "pay":
            return _pay_refusal(state, move)
        case "target":
            return _target_refusal(state, move)
        case "take":
            return _take_refusal(state, move)
        case "over":
            return game_over(move)


def _draw_refusal(state: State, move: Move) -> IllegalMoveError | None:
    if not isinstance(move, Draw):
        return refuse(move, "must_draw", say("Start your turn by drawing a card."))
    if move.pile == "discard" and not state.discard:
        message = say("The discard pile is empty, so draw from the deck.")
        return refuse(move, "discard_pile_empty", message)
    return None


def _action_refusal(state: State, move: Move) -> IllegalMoveError | None:
    if isinstance(move, Discard):
        return _not_held(state, move)
    match move:
        case Play():
            return _not_held(state, move) or _play_refusal(state, move)
        case Claim():
            return _not_held(state, move) or _claim_refusal(state, move)
        case Ride() | Pay():
            message = say("Travel cards are spent on a City, so claim one first.")
            return refuse(move, "no_claim", message)
        case Draw():
            code, why = "already_drew", say("You have drawn for this turn.")
        case Target():
            code, why = "nothing_to_target", say("No Action needs a target.")
        case Take():
            code, why = "nothing_to_take", say("No Action lets you take a card.")
    return refuse(move, code, sentences(why, say("Discard a card, play one, or claim a City.")))


def _discard_refusal(state: State, move: Move) -> IllegalMoveError | None:
    if isinstance(move, Discard):
        return _not_held(state, move)
    count = state.turn.discards_due
    message = say("You have {count} {card|cards} to discard first.", count=count)
    return refuse(move, "must_discard", message, count=count)


def _play_refusal(state: State, move: Play) -> IllegalMoveError | None:
    match piece := box_of(state.table).pieces[card := move.card]:
        case Action():
            return None
        case Experience():
            if meets_regional_rule(piece, state.table.journeys[state.turn.seat].regions):
                return None
            message = say(
                "To play {card}, first claim a City in the {region} region.",
                card=_name(state, card),
                region=REGION_NAMES[piece.region],
            )
            return refuse(move, "need_city_in_region", message, card=card, region=piece.region)
        case City():
            name = _name(state, card)
            message = say("{card} is a City. Claim it, then pay with Travel cards.", card=name)
            return refuse(move, "city_must_be_claimed", message, card=card)
        case Travel():
            message = say(
                "{card} is a Travel card. Keep it to pay for a City, or discard it.",
                card=_name(state, card),
            )
            return refuse(move, "travel_cannot_be_played", message, card=card)


def _claim_refusal(state: State, move: Claim) -> IllegalMoveError | None:
    if city := box_of(state.table).cities.get(move.card):
        return out_of_reach(city, _wallet(state), state.table.options.transport_pays)
    message = say("{card} is not a City. Only Cities are claimed.", card=_name(state, move.card))
    return refuse(move, "not_a_city", message, card=move.card)


def out_of_reach(city: City, wallet: list[Travel], transport_pays: bool) -> IllegalMoveError | None:
    """Why these Travel cards cannot claim the City, if they cannot."""
    if rides(city, wallet, transport_pays):
        return None
    move, name, transport = Claim(city.id), card_name(city.name), city.transport
    if (ride := best_ride(transport, wallet, transport_pays)) is None:
        message = say("You need {ride} to reach {city}.", ride=rides_text(transport), city=name)
        return refuse(move, "no_ride", message, city=city.id, transport=transport)
    cost, money = city.cost, money_beside(ride, wallet, transport_pays)
    facts = {"city": name, "cost": cost, "money": money}
    message = (
        say("{city} costs {cost} PD, and you have only {money} PD.", **facts)
        if transport_pays
        else say("{city} costs {cost} PD, and you have only {money} PD beside your ride.", **facts)
    )
    return refuse(move, "cannot_afford", message, city=city.id, cost=cost, money=money)


def _ride_refusal(state: State, move: Move) -> IllegalMoveError | None:
    assert state.turn.claim
    box, transport_pays = box_of(state.table), state.table.options.transport_pays
    city, wallet = box.cities[state.turn.claim.city], _wallet(state)
    if isinstance(move, Ride) and box.travel.get(move.card) in rides(city, wallet, transport_pays):
        return None
    name, needed = card_name(city.name), rides_text(city.transport)
    way = {"city": city.id, "transport": city.transport}
    if not isinstance(move, Ride):
        message = say("To reach {city}, first ride {ride}.", city=name, ride=needed)
        return refuse(move, "must_ride", message, **way)
    if error := _not_held(state, move) or _not_travel(state, move):
        return error
    ride = box.travel[move.card]
    if not carries(ride, city.transport):
        card = card_name(ride.name)
        message = say(
            "{card} does not go to {city}. Ride {ride}.", card=card, city=name, ride=needed
        )
        return refuse(move, "wrong_transport", message, card=ride.id, **way)
    cost, money = city.cost, money_beside(ride, wallet, transport_pays)
    message = say(
        "That would leave {money} PD, and {city} costs {cost}. Ride a cheaper card.",
        money=money,
        city=name,
        cost=cost,
    )
    return refuse(move, "ride_leaves_too_little", message, city=city.id, cost=cost, money=money)


def _pay_refusal(state: State, move: Move) -> IllegalMoveError | None:
    if isinstance(move, Pay):
        return _not_held(state, move) or _not_travel(state, move)
    assert state.turn.claim
    city, owed = state.turn.claim.city, state.turn.claim.owed
    message = say(
        "You still owe {owed} PD for {city}, so pay with a Travel card.",
        owed=owed,
        city=_name(state, city),
    )
    return refuse(move, "must_pay", message, city=city, owed=owed)


def _target_refusal(state: State, move: Move) -> IllegalMoveError | None:
    if not isinstance(move, Target):
        return refuse(move, "must_target", say("Choose another player to play your Action on."))
    if not 0 <= move.seat < len(state.hands):
        return no_such_seat(move, move.seat, len(state.hands))
    if move.seat == state.turn.seat:
        return refuse(move, "cannot_target_self", say("Choose another player, not yourself."))
    return None


def _take_refusal(state: State, move: Move) -> IllegalMoveError | None:
    if not isinstance(move, Take):
        return refuse(move, "must_take", say("Take a card from the discard pile first."))
    if move.card in state.discard:
        return None
    if move.card not in box_of(state.table).pieces:
        return _no_such_card(state, move, within_reach=state.discard)
    message = say(
        "{card} is not in the discard pile. Take a card that is.", card=_name(state, move.card)
    )
    return refuse(move, "card_not_in_discard", message, card=move.card)


def _name(state: State, card: Card) -> str:
    return card_name(box_of(state.table).pieces[card].name)


def _wallet(state: State) -> list[Travel]:
    return box_of(state.table).wallet(state.hands[state.turn.seat])


def _not_held(state: State, move: CardMove) -> IllegalMoveError | None:
    hand = state.hands[state.turn.mover]
    if move.card in hand:
        return None
    if move.card not in box_of(state.table).pieces:
        return _no_such_card(state, move, within_reach=hand)
    message = say(
        "You do not hold {card}. Choose a card from your hand.", card=_name(state, move.card)
    )
    return refuse(move, "card_not_in_hand", message, card=move.card)


def _not_travel(state: State, move: Ride | Pay) -> IllegalMoveError | None:
    if move.card in box_of(state.table).travel:
        return None
    message = say(
        "{card} is not a Travel card. Only Travel cards are rides and money.",
        card=_name(state, move.card),
    )
    return refuse(move, "not_a_travel_card", message, card=move.card)


def _no_such_card(state: State, move: CardMove, *, within_reach: Cards) -> IllegalMoveError:
    """Only a card that the player could use is suggested."""
    card, meant = shortened(move.card), box_of(state.table).names.meanings(move.card)
    if len(meant) > 1:
        message = say(
            "Several cards are called {text}. Give an id, such as {ids}.",
            text=shown(move.card),
            ids=either([shown(id) for id in meant[:5]]),
        )
        return refuse(move, "ambiguous_card", message, card=card)
    if near := difflib.get_close_matches(card, set(within_reach), n=1):
        message = say(
            "{text} is not a card of this game; did you mean {id}?",
            text=shown(move.card),
            id=shown(near[0]),
        )
    else:
        message = say("{text} is not a card of this game.", text=shown(move.card))
    return refuse(move, "unknown_card", message, card=card)
