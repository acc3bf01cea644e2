"""Rules of thumb for Penyu Quest: score when it can, and otherwise build towards a City."""

from collections.abc import Sequence

from tabletop_rules.core.chance import any_of, happens

from ..claims import WILD
from ..moves import DRAW_DISCARD, Claim, Discard, Move, Pay, Play, Ride, Take, Target
from ..pieces import Action, Card, Travel
from ..views import View
from ..ways import ways_to_pay, ways_to_travel
from .hands import Hand


def choose(view: View, moves: Sequence[Move], seed: int, /) -> Move:
    assert view.seat is not None
    if len(moves) == 1:
        return moves[0]
    if view.phase == "draw":
        return moves[0] if _gives_way(view) else _draw(view, moves, seed)
    hand = Hand(view.hand, view.face_up[view.seat], view.options)
    if view.claim and (payment := _payment(view, hand, moves)):
        return payment
    discards = [move for move in moves if isinstance(move, Discard)]
    if len(discards) < len(moves):
        others = [move for move in moves if not isinstance(move, Discard)]
        other = max(others, key=lambda move: _merit(view, hand, move))
        if not discards or _merit(view, hand, other) > 0:  # So most turns weigh no discards.
            return other
    best = min(discards, key=lambda move: hand.keep(move.card))
    if _gives_way(view):
        return any_of([m for m in discards if m.card not in hand.box.experiences] or discards, seed)
    # Once the deck has gone round twice, seats that cling to their cards could stall for ever.
    return any_of(discards, seed) if view.reshuffles > 1 and happens(0.1, seed, 1) else best


def drags(view: View) -> bool:
    return view.reshuffles > 8


def _gives_way(view: View) -> bool:
    """When the last useful cards are split among hands, the seats take turns to gather them."""
    return drags(view) and view.seat != view.rounds_played // 25 % len(view.scores)


def _with(view: View, card: Card) -> Hand:
    assert view.seat is not None
    return Hand((*view.hand, card), view.face_up[view.seat], view.options)


def _draw(view: View, moves: Sequence[Move], seed: int) -> Move:
    if view.discard and DRAW_DISCARD in moves:
        hand = _with(view, top := view.discard[-1])
        worth = hand.keep(top)
        wanted = worth > 1.6 and any(hand.keep(card) < worth for card in view.hand)
        if wanted and not happens(0.02, seed, 1):  # Or seats could pass cards round for ever.
            return DRAW_DISCARD
    return moves[0]


def _payment(view: View, hand: Hand, moves: Sequence[Move]) -> Move | None:
    """The next card of the way to claim that it will miss least, unless a variant forbids it."""
    assert view.claim

    def cost(way: Sequence[Travel]) -> float:
        return sum([c.value + 50 * hand.keep(c.id) + 200 * (c.transport == WILD) for c in way])

    if view.phase == "ride":
        ways = ways_to_travel(hand.box.cities[view.claim.city], hand.wallet, hand.transport_pays)
    else:
        ways = list(ways_to_pay(view.claim.owed, hand.wallet))
    for way in sorted(ways, key=cost):
        if (move := (Ride if view.phase == "ride" else Pay)(way[0].id)) in moves:
            return move
    return None


def _merit(view: View, hand: Hand, move: Move) -> float:
    box = hand.box
    match move:
        case Discard(card):
            return -hand.keep(card)
        case Claim(card):
            return 10 + hand.prize(box.cities[card])
        case Play(card) if card in box.experiences:
            return 5 + hand.points(box.experiences[card])
        case Play(card):
            return _action_merit(view, box.actions[card])
        case Take(card):
            return _with(view, card).keep(card)
        case Target(seat):
            return view.scores[seat]
        case _:  # Draws and payments are chosen above, so this is a variant's own move.
            return 0


def _action_merit(view: View, action: Action) -> float:
    match action.effect:
        case "extra_actions":
            return 100  # It costs no action, so it comes first.
        case "draw_and_discard" | "delay":
            return 2
        case "salvage":
            return 1 if view.discard else -0.5
        case _:
            return 1
