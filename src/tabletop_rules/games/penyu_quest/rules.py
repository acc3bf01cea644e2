"""The course of a turn: draw one card, take one action, go back to six."""

from collections.abc import Iterable, Mapping
from typing import Final, assert_never

import attrs

from tabletop_rules.core.errors import IllegalMoveError
from tabletop_rules.core.seats import replaced

from .actions import EFFECTS
from .claims import money, ride_pays, rides
from .draft import Draft
from .experiences import meets_regional_rule
from .moves import (
    DRAW_DECK,
    DRAW_DISCARD,
    CardMove,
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
from .options import INFO, Options, check_players_and_options
from .pieces import Action, Card, City, Experience, Travel
from .refusals import refusal
from .scoring import journey
from .state import OpenClaim, Phase, State, box_of, make_turn
from .turns import TO_ACT, end_action, owe_discards

_TARGETS: Final = tuple(Target(seat) for seat in range(INFO.players[-1]))


def all_moves(players: int, options: Options | None = None) -> tuple[Move, ...]:
    """Every move that can be legal: draws, discards, plays, claims, rides, pays, targets, takes."""
    players, options = check_players_and_options(players, options)
    moves = options.components.box.moves
    return (
        DRAW_DECK,
        DRAW_DISCARD,
        *moves.discard.values(),
        *moves.play.values(),
        *moves.claim.values(),
        *moves.ride.values(),
        *moves.pay.values(),
        *_TARGETS[:players],
        *moves.take.values(),
    )


def legal_moves(state: State) -> tuple[Move, ...]:
    """The moves that `apply` accepts now; none when the game is over."""
    match state.turn.phase:
        case "draw":
            return (DRAW_DECK, DRAW_DISCARD) if state.discard else (DRAW_DECK,)
        case "act":
            return _actions(state)
        case "discard":
            return _moves_of(state.hands[state.turn.mover], box_of(state.table).moves.discard)
        case "ride":
            return _rides(state)
        case "pay":
            return _moves_of(state.hands[state.turn.seat], box_of(state.table).moves.pay)
        case "target":
            return _TARGETS[: state.turn.seat] + _TARGETS[state.turn.seat + 1 : len(state.hands)]
        case "take":
            return _moves_of(sorted(set(state.discard)), box_of(state.table).moves.take)
        case "over":
            return ()


def _moves_of(cards: Iterable[Card], moves: Mapping[Card, Move]) -> tuple[Move, ...]:
    """The moves that these cards have. Copies make one move."""
    return tuple([moves[card] for card in dict.fromkeys(cards) if card in moves])


def _actions(state: State) -> tuple[Move, ...]:
    """Discards, plays and claims, found in one pass over the hand for speed."""
    table, seat = state.table, state.turn.seat
    box, regions = table.options.components.box, table.journeys[seat].regions
    pieces, moves = box.pieces, box.moves
    actions: list[Move] = []
    plays: list[Move] = []
    cities, wallet, previous = [], [], None
    for card in state.hands[seat]:
        piece = pieces[card]
        if type(piece) is Travel:
            wallet.append(piece)
        if card == previous:  # A hand is sorted, and copies make one move.
            continue
        previous = card
        actions.append(moves.discard[card])
        if type(piece) is Experience:
            if regions and meets_regional_rule(piece, regions):
                plays.append(moves.play[card])
        elif type(piece) is City:
            cities.append(piece)
        elif type(piece) is Action:
            plays.append(moves.play[card])
    actions += plays
    if cities and wallet:
        funds = money(wallet)  # Most Cities fail this quick test.
        for city in cities:
            if city.cost <= funds and rides(city, wallet, table.options.transport_pays):
                actions.append(moves.claim[city.id])
    return tuple(actions)


def _rides(state: State) -> tuple[Move, ...]:
    assert state.turn.claim
    box, hand = box_of(state.table), state.hands[state.turn.seat]
    city = box.cities[state.turn.claim.city]
    usable = rides(city, box.wallet(hand), state.table.options.transport_pays)
    return _moves_of([ride.id for ride in usable], box.moves.ride)


def resolve_move(state: State, move: Move) -> Move:
    """The move with its card's id, if it gives the card's name. Any other move is left as it is."""
    box = box_of(state.table)
    if isinstance(move, CardMove) and move.card not in box.pieces:
        cards = box.names.meanings(move.card)
        if len(cards) == 1:
            return type(move)(cards[0])
    return move


def apply(state: State, move: Move) -> State:
    """The state after a move, or `IllegalMoveError`."""
    return drafted(state, move).frozen()


def drafted(state: State, move: Move) -> Draft:
    """The work of `apply`, with the notes that events are told from."""
    if error := refusal(state, move):
        move = _legal_by_name(state, move, error)
    draft = Draft(state)
    if isinstance(move, Draw):  # A match statement is slower.
        _draw(draft, move)
    elif isinstance(move, Discard):
        _discard(draft, move.card)
    elif isinstance(move, Play):
        _play(draft, move.card)
    elif isinstance(move, Target):
        _carry_out(draft, move.seat)
    elif isinstance(move, Claim):
        _claim(draft, move.card)
    elif isinstance(move, Ride):
        value = box_of(state.table).travel[move.card].value
        _spend(draft, move.card, paid=ride_pays(value, state.table.options.transport_pays))
    elif isinstance(move, Pay):
        _spend(draft, move.card, paid=box_of(state.table).travel[move.card].value)
    elif isinstance(move, Take):
        draft.take_discard(move.card)
        end_action(draft, draft.turn.actions_left)
    else:
        assert_never(move)
    return draft


def _legal_by_name(state: State, given: Move, error: IllegalMoveError) -> Move:
    """A refused move may be legal with its card's id for its name. If not, raise the refusal."""
    move = resolve_move(state, given)
    if move is given:
        raise error
    if broken := refusal(state, move):
        raise IllegalMoveError(given, broken.code, broken.sentence(), broken.details)
    return move


def _draw(draft: Draft, move: Draw) -> None:
    if move.pile == "deck":
        draft.draw(1)
    else:
        draft.take_discard(draft.discard[-1])
    draft.turn = TO_ACT[draft.turn.seat]


def _discard(draft: Draft, card: Card) -> None:
    """A discard is either one that is due, or the seat's action."""
    turn = draft.turn
    draft.lay_down(card)
    draft.discard += (card,)
    if turn.discards_due:
        owe_discards(draft, turn.discards_due - 1, victim=turn.victim)
    else:
        end_action(draft, turn.actions_left - 1)


def _play(draft: Draft, card: Card) -> None:
    draft.lay_down(card)
    if action := box_of(draft.table).actions.get(card):
        seat, actions_left = draft.turn.seat, draft.turn.actions_left - 1
        has_target = EFFECTS[action.effect].has_target
        draft.turn = make_turn(seat, "target" if has_target else "act", actions_left, action=card)
        if not has_target:
            _carry_out(draft, seat)
    else:
        _place_face_up(draft, card)
        end_action(draft, draft.turn.actions_left - 1)


def _carry_out(draft: Draft, seat: int) -> None:
    """Follow the Action on the table as far as the next choice. It falls on this seat."""
    turn = draft.turn
    assert turn.action
    card = box_of(draft.table).actions[turn.action]
    then = EFFECTS[card.effect].carry_out(draft, card, seat)
    takes = then.salvage and draft.discard
    phase: Phase = "take" if takes else "act"
    draft.turn = make_turn(turn.seat, phase, turn.actions_left + then.actions, action=card.id)
    if not takes:
        owe_discards(draft, then.discards, victim=None if seat == turn.seat else seat)


def _claim(draft: Draft, city: Card) -> None:
    turn = draft.turn
    draft.lay_down(city)
    claim = OpenClaim(city, owed=box_of(draft.table).cities[city].cost)
    draft.turn = make_turn(turn.seat, "ride", actions_left=turn.actions_left - 1, claim=claim)


def _spend(draft: Draft, card: Card, *, paid: int) -> None:
    """A Travel card is gone for good, and there is no change."""
    turn = draft.turn
    assert turn.claim
    draft.lay_down(card)
    draft.permanent += (card,)
    if paid < turn.claim.owed:
        claim = OpenClaim(turn.claim.city, owed=turn.claim.owed - paid)
        draft.turn = make_turn(turn.seat, "pay", actions_left=turn.actions_left, claim=claim)
    else:
        _place_face_up(draft, turn.claim.city)
        end_action(draft, turn.actions_left)


def _place_face_up(draft: Draft, card: Card) -> None:
    table, seat = draft.table, draft.turn.seat
    longer = journey((*table.journeys[seat].cards, card), table.options)
    draft.table = attrs.evolve(table, journeys=replaced(table.journeys, seat, longer))
