"""Rules of thumb for Penyu Quest: score when it can, and otherwise build towards a City."""

from collections.abc import Sequence
from typing import assert_never

from tabletop_rules.bots.base import any_of, happens
from tabletop_rules.bots.penyu_quest.hands import Hand
from tabletop_rules.games import penyu_quest as game
from tabletop_rules.games.penyu_quest import Card, Move, View
from tabletop_rules.games.penyu_quest.claims import (
    WILD,
    ride_pays,
)


def choose(view: View, moves: Sequence[Move], seed: int, /) -> Move:
    assert view.seat is not None
    if len(moves) == 1:
        return moves[0]
    if view.phase == "draw":
        return moves[0] if _gives_way(view) else _draw(view, moves, seed)
    hand = Hand(view.hand, view.face_up[view.seat], view.options)
    discards = [move for move in moves if isinstance(move, game.Discard)]
    if len(discards) < len(moves):
        others = [move for move in moves if not isinstance(move, game.Discard)]
        other = max(others, key=lambda move: _merit(view, hand, move))
        if not discards or _merit(view, hand, other) > 0:  # So most turns weigh no discards.
            return other
    best = min(discards, key=lambda move: hand.keep(move.card))
    if _gives_way(view):
        return any_of([m for m in discards if m.card not in hand.box.experiences] or discards, seed)
    # Once the deck has gone round twice, seats that cling to their cards could stall for ever.
    return any_of(discards, seed) if view.reshuffles > 1 and happens(0.1, seed, 1) else best


def quick(state: game.State, seed: int) -> Move | None:
    """The heuristic's move. This game's views are cheap enough to build."""
    moves = game.legal_moves(state)
    if len(moves) < 2:
        return moves[0] if moves else None
    return choose(game.view(state, state.turn.mover), moves, seed)


def candidates(view: View, moves: Sequence[Move]) -> dict[Move, float]:
    """Once the game drags, search keeps to the heuristic, which brings it to an end."""
    return {} if _drags(view) else dict.fromkeys(moves, 0.0)


def _drags(view: View) -> bool:
    return view.reshuffles > 8


def _gives_way(view: View) -> bool:
    """When the last useful cards are split among hands, the seats take turns to gather them."""
    return _drags(view) and view.seat != view.rounds_played // 25 % len(view.scores)


def _with(view: View, card: Card) -> Hand:
    assert view.seat is not None
    return Hand((*view.hand, card), view.face_up[view.seat], view.options)


def _draw(view: View, moves: Sequence[Move], seed: int) -> Move:
    if view.discard:
        hand = _with(view, top := view.discard[-1])
        worth = hand.keep(top)
        wanted = worth > 1.6 and any(hand.keep(card) < worth for card in view.hand)
        if wanted and not happens(0.02, seed, 1):  # Or seats could pass cards round for ever.
            return moves[1]
    return moves[0]


def _merit(view: View, hand: Hand, move: Move) -> float:
    box = hand.box
    match move:
        case game.Discard(card):
            return -hand.keep(card)
        case game.Claim(card):
            return 10 + hand.prize(box.cities[card])
        case game.Play(card) if card in box.experiences:
            return 5 + hand.points(box.experiences[card])
        case game.Play(card):
            return _action_merit(view, box.actions[card])
        case game.Take(card):
            return _with(view, card).keep(card)
        case game.Target(seat):
            return view.scores[seat]
        case game.Ride(card):
            ride = box.travel[card]
            paid = ride_pays(ride.value, hand.transport_pays)
            wasted = ride.value - paid
            return paid - wasted - 1000 * (ride.transport == WILD)
        case game.Pay(card):
            assert view.claim
            return -abs(box.travel[card].value - view.claim.owed) - 50 * hand.keep(card)
        case game.Draw():
            return 0  # `_draw` chooses the pile.
        case _:
            assert_never(move)


def _action_merit(view: View, action: game.Action) -> float:
    match action.effect:
        case "extra_actions":
            return 100  # It costs no action, so it comes first.
        case "draw_and_discard" | "delay":
            return 2
        case "salvage":
            return 1 if view.discard else -0.5
        case "forced_discard":
            return 1
        case _:
            assert_never(action.effect)
