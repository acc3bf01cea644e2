"""The course of a turn: draw one card, take one action, go back to six."""

from typing import Final

import attrs

from tabletop_rules.core.seats import replaced
from tabletop_rules.games.penyu_quest.claims import rides
from tabletop_rules.games.penyu_quest.draft import Draft
from tabletop_rules.games.penyu_quest.moves import (
    DRAW_DECK,
    DRAW_DISCARD,
    Claim,
    Discard,
    Draw,
    Move,
    Pay,
    Play,
    Ride,
    Target,
)
from tabletop_rules.games.penyu_quest.options import INFO, Options, checked
from tabletop_rules.games.penyu_quest.pieces import Action, Card
from tabletop_rules.games.penyu_quest.refusals import refusal
from tabletop_rules.games.penyu_quest.scoring import journey
from tabletop_rules.games.penyu_quest.state import OpenClaim, Phase, State, box_of, make_turn
from tabletop_rules.games.penyu_quest.turns import TO_ACT, end_action

_TARGETS: Final = tuple(Target(seat) for seat in range(INFO.players[-1]))


def all_moves(players: int, options: Options | None = None) -> tuple[Move, ...]:
    """Every move that can be legal: draws, discards, plays, claims, rides, pays, targets, takes."""
    players, options = checked(players, options)
    box = options.components._box
    return (
        DRAW_DECK,
        DRAW_DISCARD,
        *box.discard.values(),
        *box.play.values(),
        *box.claim.values(),
        *box.ride.values(),
        *box.pay.values(),
        *_TARGETS[:players],
        *box.take.values(),
    )


def legal_moves(state: State) -> tuple[Move, ...]:
    """The moves that `apply` accepts now; none when the game is over."""
    turn = state.turn
    if turn.phase == "draw":
        return (DRAW_DECK, DRAW_DISCARD) if state.discard else (DRAW_DECK,)
    if turn.phase == "act":
        return _actions(state)
    box, hand = box_of(state.table), state.hands[turn.mover]
    cards = dict.fromkeys(hand)
    match turn.phase:
        case "discard":
            return tuple([box.discard[card] for card in cards])
        case "ride" if turn.claim:
            city, options = box.cities[turn.claim.city], state.table.options
            usable = rides(city, box.wallet(hand), options.transport_pays)
            return tuple([box.ride[card] for card in cards if box.pieces[card] in usable])
        case "pay":
            return tuple([box.pay[card] for card in cards if card in box.travel])
        case "target":
            return _TARGETS[: turn.seat] + _TARGETS[turn.seat + 1 : len(state.hands)]
        case "take":
            return tuple([box.take[card] for card in sorted(set(state.discard))])
    return ()


def _actions(state: State) -> tuple[Move, ...]:
    table, hand = state.table, state.hands[state.turn.seat]
    box, regions = box_of(table), table.journeys[state.turn.seat].regions
    discards: list[Move] = []
    plays: list[Move] = []
    cities, wallet, previous = [], [], None
    for card in hand:
        if card in box.travel:
            wallet.append(box.travel[card])
        if card == previous:  # A hand is sorted, and copies make one move.
            continue
        previous = card
        discards.append(box.discard[card])
        if card in box.cities:
            cities.append(box.cities[card])
        elif card in box.actions or (regions and box.regions.get(card) in regions):
            plays.append(box.play[card])
    moves = discards + plays
    for city in cities:
        if wallet and rides(city, wallet, table.options.transport_pays):
            moves.append(box.claim[city.id])
    return tuple(moves)


def apply(state: State, move: Move) -> State:
    """The state after a move, or `IllegalMoveError`."""
    if error := refusal(state, move):
        raise error
    draft = Draft(state)
    if isinstance(move, Draw):
        _draw(draft, move)
    elif isinstance(move, Discard):
        _discard(draft, move.card)
    elif isinstance(move, Play):
        _play(draft, move.card)
    elif isinstance(move, Claim):
        _claim(draft, move.card)
    elif isinstance(move, Target):
        _target(draft, move.seat)
    elif isinstance(move, Ride | Pay):
        _spend(draft, move)
    else:
        draft.take_discard(move.card)
        end_action(draft, draft.turn.actions)
    return draft.frozen()


def _draw(draft: Draft, move: Draw) -> None:
    if move.pile == "deck":
        draft.draw(1)
    else:
        draft.take_discard(draft.discard[-1])
    draft.turn = TO_ACT[draft.turn.seat]


def _discard(draft: Draft, card: Card) -> None:
    turn = draft.turn
    draft.lay_down(card)
    draft.discard += (card,)
    if turn.phase == "act":
        end_action(draft, turn.actions - 1)
    else:
        _owe_discards(draft, turn.discards - 1, turn.victim)


def _owe_discards(draft: Draft, count: int, victim: int | None = None) -> None:
    """Ask for discards, as far as the hand allows."""
    turn = draft.turn
    if count := min(count, len(draft.hands[turn.seat if victim is None else victim])):
        draft.turn = make_turn(turn.seat, "discard", turn.actions, None, turn.action, count, victim)
    else:
        end_action(draft, turn.actions)


def _play(draft: Draft, card: Card) -> None:
    draft.lay_down(card)
    if action := box_of(draft.table).actions.get(card):
        _carry_out(draft, action)
    else:
        _place_face_up(draft, card)
        end_action(draft, draft.turn.actions - 1)


def _carry_out(draft: Draft, action: Action) -> None:
    seat, actions = draft.turn.seat, draft.turn.actions - 1
    phase: Phase = "take" if action.effect == "salvage" else "target"
    draft.turn = make_turn(seat, phase, actions, action=action.id)
    match action.effect:
        case "draw_and_discard":
            draft.draw(action.draw)
            _owe_discards(draft, action.discard)
        case "extra_actions":
            end_action(draft, actions + action.actions)
        case "salvage" if not draft.discard:
            end_action(draft, actions)


def _target(draft: Draft, victim: int) -> None:
    assert draft.turn.action
    action = box_of(draft.table).actions[draft.turn.action]
    if action.effect == "delay":
        draft.delays = replaced(draft.delays, victim, draft.delays[victim] + 1)
        end_action(draft, draft.turn.actions)
    else:
        _owe_discards(draft, action.discard, victim)


def _claim(draft: Draft, city: Card) -> None:
    draft.lay_down(city)
    claim = OpenClaim(city, box_of(draft.table).cities[city].cost)
    draft.turn = make_turn(draft.turn.seat, "ride", draft.turn.actions - 1, claim)


def _spend(draft: Draft, move: Ride | Pay) -> None:
    turn = draft.turn
    assert turn.claim
    draft.lay_down(move.card)
    draft.permanent += (move.card,)
    owed = turn.claim.owed
    if isinstance(move, Pay) or draft.table.options.transport_pays:
        owed -= box_of(draft.table).travel[move.card].value
    if owed > 0:
        draft.turn = make_turn(turn.seat, "pay", turn.actions, OpenClaim(turn.claim.city, owed))
    else:
        _place_face_up(draft, turn.claim.city)
        end_action(draft, turn.actions)


def _place_face_up(draft: Draft, card: Card) -> None:
    table, seat = draft.table, draft.turn.seat
    longer = journey((*table.journeys[seat].cards, card), table.options)
    draft.table = attrs.evolve(table, journeys=replaced(table.journeys, seat, longer))
