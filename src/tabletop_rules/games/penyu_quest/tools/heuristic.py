"""Rules of thumb for Penyu Quest: score when it can, and otherwise build towards a City."""

import math
from collections import Counter
from collections.abc import Sequence

from tabletop_rules.core.chance import any_of, happens
from tabletop_rules.core.seats import highest

from ..claims import WILD
from ..endings import meets_target
from ..moves import DRAW_DISCARD, Claim, Discard, Move, Pay, Play, Ride, Take, Target
from ..pieces import Action, Card, Travel
from ..views import View
from ..ways import ways_to_pay, ways_to_travel
from .endgame import drags, gatherer, standings_with, time_is_short, to_gather
from .hands import Hand


def choose(view: View, moves: Sequence[Move], seed: int, /) -> Move:
    assert view.seat is not None
    if len(moves) == 1:
        return moves[0]
    if view.phase == "draw":
        takes = DRAW_DISCARD in moves and (_gathers(view) if drags(view) else _wants(view, seed))
        return DRAW_DISCARD if takes else moves[0]
    hand = Hand(view.hand, view.face_up[view.seat], view.options)
    if view.claim and (payment := _payment(view, hand, moves)):
        return payment
    discards = [move for move in moves if isinstance(move, Discard)]
    if len(discards) < len(moves):
        others = [move for move in moves if not isinstance(move, Discard)]
        other = max(others, key=lambda move: _merit(view, hand, move))
        if not discards or _merit(view, hand, other) > 0:  # So most turns weigh no discards.
            return other
    if drags(view):
        wanted = to_gather(view)
        to_go = Counter(view.hand) - wanted if view.seat == gatherer(view) else wanted
        return any_of([move for move in discards if move.card in to_go] or discards, seed)
    best = min(discards, key=lambda move: hand.keep(move.card))
    # Once the deck has gone round twice, seats that cling to their cards could stall for ever.
    return any_of(discards, seed) if view.reshuffles > 1 and happens(0.1, seed, 1) else best


def _gathers(view: View) -> bool:
    """Whether to take the top discard: the gatherer to keep it, and the others to pass it on."""
    top = view.discard[-1]
    return to_gather(view)[top] > (view.hand.count(top) if view.seat == gatherer(view) else 0)


def _with(view: View, card: Card) -> Hand:
    assert view.seat is not None
    return Hand((*view.hand, card), view.face_up[view.seat], view.options)


def _wants(view: View, seed: int) -> bool:
    """Whether the top discard is worth taking."""
    hand = _with(view, top := view.discard[-1])
    worth = hand.keep(top)
    if worth <= 1.6 or all(hand.keep(card) >= worth for card in view.hand):
        return False
    # What scores gets played, but seats could pass other cards round for ever.
    scores = any(card.id == top and hand.points(card) for card in hand.experiences)
    return scores or not happens(0.02, seed, 1)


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
        case Claim(card):
            return _at_the_end(view, card) or 10 + hand.prize(box.cities[card])
        case Play(card) if card in box.experiences:
            return _at_the_end(view, card) or 5 + hand.points(box.experiences[card])
        case Play(card):
            return _action_merit(view, box.actions[card])
        case Take(card):
            return _with(view, card).keep(card)
        case Target(seat):
            return view.scores[seat]
        case _:  # Draws, payments and discards are chosen above, so this is a variant's own move.
            return 0


def _at_the_end(view: View, card: Card) -> float | None:
    """The merit of scoring a card in a last turn, when only its points count."""
    assert view.seat is not None
    is_last = time_is_short(view, draws=0)
    if view.options.ending in ("deck", "time") and not is_last:
        return None
    after = standings_with(view, view.seat, [card])
    if not meets_target(after, view.options):
        return 50 + after[view.seat].points if is_last else None
    loses = view.seat not in highest(after) and view.actions_left == 1
    return -50 if loses and not drags(view) else 50 + after[view.seat].points


def _wins_by_drawing(view: View, cards: int) -> bool:
    empties_the_deck = view.options.ending == "deck" and view.deck_size <= cards
    return empties_the_deck and highest(standings_with(view, 0, ())) == {view.seat}


def _action_merit(view: View, action: Action) -> float:
    match action.effect:
        case "extra_actions":
            return math.inf  # It costs no action, so it comes first.
        case "draw_and_discard" if _wins_by_drawing(view, action.draw):
            return 50
        case "draw_and_discard" | "delay":
            return 2
        case "forced_discard" if view.options.ending == "deck" and not view.deck_size:
            return -0.5  # The game ends with this turn.
        case "salvage":
            return 1 if view.discard else -0.5
        case _:
            return 1
