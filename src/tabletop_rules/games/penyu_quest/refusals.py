"""Why a move is not legal, in the player's words."""

from typing import get_args

from tabletop_rules.core.errors import IllegalMoveError, game_over, no_such_seat, not_a_move, refuse
from tabletop_rules.core.faults import unknown
from tabletop_rules.core.text import counted, shortened
from tabletop_rules.games.penyu_quest.claims import carries, money_beside, rides
from tabletop_rules.games.penyu_quest.moves import (
    Claim,
    Discard,
    Draw,
    Move,
    Pay,
    Play,
    Ride,
    Take,
    Target,
)
from tabletop_rules.games.penyu_quest.options import INFO
from tabletop_rules.games.penyu_quest.pieces import City, Experience, Piece, Travel
from tabletop_rules.games.penyu_quest.state import State, box_of

_MOVES_OF_PHASE: frozenset[tuple[str, type]] = frozenset(
    [
        ("draw", Draw),
        ("act", Discard),
        ("act", Play),
        ("act", Claim),
        ("ride", Ride),
        ("pay", Pay),
        ("target", Target),
        ("take", Take),
        ("discard", Discard),
    ]
)


def refusal(state: State, move: Move) -> IllegalMoveError | None:
    """The rule that a move breaks, if any."""
    if (state.turn.phase, type(move)) not in _MOVES_OF_PHASE:
        return _out_of_order(state, move)
    if type(move) is Discard and move.card in state.hands[state.turn.mover]:
        return None
    if isinstance(move, Draw):
        if move.pile == "deck" or state.discard:
            return None
        message = "The discard pile is empty, so draw from the deck."
        return refuse(move, "discard_pile_empty", message)
    if isinstance(move, Target):
        return _target_refusal(state, move)
    if move.card not in (state.discard if type(move) is Take else state.hands[state.turn.mover]):
        return _missing_card(state, move, move.card)
    if isinstance(move, Take):
        return None
    piece = box_of(state.table).pieces[move.card]
    if isinstance(move, Play):
        return _play_refusal(state, move, piece)
    if isinstance(move, Claim):
        return _claim_refusal(state, move, piece)
    if not isinstance(piece, Travel):
        message = f"{piece.name} is not a Travel card. Only Travel cards are rides and money."
        return refuse(move, "not_a_travel_card", message, card=piece.id)
    return _ride_refusal(state, move, piece) if isinstance(move, Ride) else None


def _out_of_order(state: State, move: Move) -> IllegalMoveError:
    turn = state.turn
    if type(move) not in get_args(Move):
        return not_a_move(move, INFO.title)
    if turn.claim:
        city, owed = box_of(state.table).cities[turn.claim.city], turn.claim.owed
        if turn.phase == "ride":
            message = f"To reach {city.name}, first ride {_rides_to(city)}."
            return refuse(move, "must_ride", message, city=city.id, transport=city.transport)
        message = f"You still owe {owed} PD for {city.name}, so pay with a Travel card."
        return refuse(move, "must_pay", message, city=city.id, owed=owed)
    match turn.phase:
        case "draw":
            return refuse(move, "must_draw", "Start your turn by drawing a card.")
        case "target":
            return refuse(move, "must_target", "Choose which other player your Action falls on.")
        case "take":
            return refuse(move, "must_take", "Take a card from the discard pile first.")
        case "discard":
            message = f"You have {counted(turn.discards, 'card')} to discard first."
            return refuse(move, "must_discard", message, count=turn.discards)
        case "over":
            return game_over(move)
    choices = "Discard a card, play one, or claim a City."
    match move:
        case Draw():
            return refuse(move, "already_drew", f"You have drawn for this turn. {choices}")
        case Target():
            return refuse(move, "nothing_to_target", f"No Action needs a target. {choices}")
        case Take():
            return refuse(move, "nothing_to_take", f"No Action lets you take a card. {choices}")
    return refuse(move, "no_claim", "Travel cards are spent on a City, so claim one first.")


def _rides_to(city: City) -> str:
    return "a Flight" if city.transport == "flight" else f"a {city.transport.title()} or a Flight"


def _missing_card(state: State, move: Move, card: str) -> IllegalMoveError:
    pieces = box_of(state.table).pieces
    if card not in pieces:
        message = unknown(card, pieces, "a card of this game")
        return refuse(move, "unknown_card", message, card=shortened(card))
    if isinstance(move, Take):
        message = f"{pieces[card].name} is not in the discard pile. Take a card that is."
        return refuse(move, "card_not_in_discard", message, card=card)
    message = f"You do not hold {pieces[card].name}. Choose a card from your hand."
    return refuse(move, "card_not_in_hand", message, card=card)


def _target_refusal(state: State, move: Target) -> IllegalMoveError | None:
    if not 0 <= move.seat < len(state.hands):
        return no_such_seat(move, move.seat, len(state.hands))
    if move.seat == state.turn.seat:
        return refuse(move, "cannot_target_self", "Choose another player, not yourself.")
    return None


def _play_refusal(state: State, move: Play, piece: Piece) -> IllegalMoveError | None:
    match piece:
        case City():
            message = f"{piece.name} is a City. Claim it, then pay with Travel cards."
            return refuse(move, "city_must_be_claimed", message, card=piece.id)
        case Travel():
            message = f"{piece.name} is a Travel card. Keep it to pay for a City, or discard it."
            return refuse(move, "travel_cannot_be_played", message, card=piece.id)
        case Experience() if piece.region not in state.table.journeys[state.turn.seat].regions:
            message = f"To play {piece.name}, first claim a City in the {piece.region} region."
            return refuse(move, "need_city_in_region", message, card=piece.id, region=piece.region)
    return None


def _claim_refusal(state: State, move: Claim, city: Piece) -> IllegalMoveError | None:
    if not isinstance(city, City):
        message = f"{city.name} is not a City. Only Cities are claimed."
        return refuse(move, "not_a_city", message, card=city.id)
    wallet = box_of(state.table).wallet(state.hands[state.turn.seat])
    transport_pays = state.table.options.transport_pays
    if rides(city, wallet, transport_pays):
        return None
    usable = [ride for ride in wallet if carries(ride, city.transport)]
    if not usable:
        message = f"You need {_rides_to(city)} to reach {city.name}."
        return refuse(move, "no_ride", message, city=city.id, transport=city.transport)
    money = max(money_beside(ride, wallet, transport_pays) for ride in usable)
    beside = "" if transport_pays else " beside your ride"
    message = f"{city.name} costs {city.cost} PD, and you have only {money} PD{beside}."
    return refuse(move, "cannot_afford", message, city=city.id, cost=city.cost, money=money)


def _ride_refusal(state: State, move: Ride, ride: Travel) -> IllegalMoveError | None:
    assert state.turn.claim
    box = box_of(state.table)
    city, wallet = box.cities[state.turn.claim.city], box.wallet(state.hands[state.turn.seat])
    if not carries(ride, city.transport):
        message = f"{ride.name} does not go to {city.name}. Ride {_rides_to(city)}."
        return refuse(
            move, "wrong_transport", message, card=ride.id, city=city.id, transport=city.transport
        )
    money = money_beside(ride, wallet, state.table.options.transport_pays)
    if money >= city.cost:
        return None
    message = (
        f"That would leave {money} PD, and {city.name} costs {city.cost}. Ride a cheaper card."
    )
    return refuse(
        move, "ride_leaves_too_little", message, city=city.id, cost=city.cost, money=money
    )
