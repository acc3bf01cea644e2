"""Rules of thumb for Penyu Quest: score when it can, and otherwise build towards a City."""

from collections.abc import Iterable, Sequence
from typing import Final, assert_never

from tabletop_rules.bots.base import Style, any_of, happens
from tabletop_rules.games import penyu_quest as game
from tabletop_rules.games.penyu_quest import Card, City, Move, Options, View
from tabletop_rules.games.penyu_quest.claims import (
    WILD,
    best_ride,
    carries,
    money,
    money_beside,
    ride_pays,
)
from tabletop_rules.games.penyu_quest.experiences import experience_points, meets_regional_rule


class _Hand:
    """One seat's cards, judged beside the Cities that it owns."""

    def __init__(self, cards: Sequence[Card], face_up: Iterable[Card], options: Options) -> None:
        self.box = box = options.components.box
        self.cards = cards
        self.owned = [card for card in face_up if card in box.cities]
        self.regions = {box.cities[card].region for card in self.owned}
        self.wallet = box.wallet(cards)
        self.cities = [box.cities[card] for card in cards if card in box.cities]
        self.transport_pays = options.transport_pays

    def points(self, card: Card) -> int:
        """What an Experience would score now."""
        experience = self.box.experiences[card]
        if not meets_regional_rule(experience, self.regions):
            return 0
        return experience_points(experience, self.owned)

    def prize(self, city: City) -> float:
        """A City's points, and something for the Experiences that it opens up."""
        if city.region in self.regions:
            return city.points
        held = [self.box.experiences[card] for card in self.cards if card in self.box.experiences]
        return (
            city.points
            + 2
            + sum([card.points for card in held if meets_regional_rule(card, [city.region])])
        )

    def readiness(self, city: City) -> float:
        """From near 0, to 1 when the City can be claimed."""
        ride = best_ride(city.transport, self.wallet, self.transport_pays)
        funds = money_beside(ride, self.wallet, self.transport_pays) if ride else money(self.wallet)
        cards_short = max(city.cost - funds, 0) / 200 + (0 if ride else 1.5)
        return 1 / (1 + cards_short)

    def keep(self, card: Card) -> float:
        """How much it would miss this card."""
        box = self.box
        if card in box.cities:
            return 0.45 * self.prize(box.cities[card]) * self.readiness(box.cities[card])
        if card in box.experiences:
            hoped = meets_regional_rule(
                box.experiences[card], [city.region for city in self.cities]
            )
            points = self.points(card)
            return (
                2 + points if points else box.experiences[card].points * (0.25 if hoped else 0.02)
            )
        if card in box.actions:
            return 0.9
        travel = box.travel[card]
        is_ride = any(carries(travel, city.transport) for city in self.cities)
        return 0.7 + travel.value / 300 + (1.2 if is_ride else 0) - 0.15 * len(self.wallet)


def choose(view: View, moves: Sequence[Move], seed: int, /) -> Move:
    assert view.seat is not None
    if view.phase == "draw":
        return moves[0] if _gives_way(view) else _draw(view, moves, seed)
    hand = _Hand(view.hand, view.face_up[view.seat], view.options)
    best = max(moves, key=lambda move: _merit(view, hand, move))
    if not isinstance(best, game.Discard):
        return best
    discards = [move for move in moves if isinstance(move, game.Discard)]
    if _gives_way(view):
        return any_of([m for m in discards if m.card not in hand.box.experiences] or discards, seed)
    # Once the deck has gone round twice, seats that cling to their cards could stall for ever.
    return any_of(discards, seed) if view.reshuffles > 1 and happens(0.1, seed, 1) else best


def _gives_way(view: View) -> bool:
    """When the last useful cards are split among hands, the seats take turns to gather them."""
    return view.reshuffles > 8 and view.seat != view.rounds_played // 25 % len(view.scores)


def _with(view: View, card: Card) -> _Hand:
    assert view.seat is not None
    return _Hand((*view.hand, card), view.face_up[view.seat], view.options)


def _draw(view: View, moves: Sequence[Move], seed: int) -> Move:
    if len(moves) > 1:
        hand = _with(view, top := view.discard[-1])
        worth = hand.keep(top)
        wanted = worth > 1.6 and worth > min(map(hand.keep, hand.cards))
        if wanted and not happens(0.02, seed, 1):  # Or seats could pass cards round for ever.
            return moves[1]
    return moves[0]


def _merit(view: View, hand: _Hand, move: Move) -> float:
    box = hand.box
    match move:
        case game.Discard(card):
            return -hand.keep(card)
        case game.Claim(card):
            return 10 + hand.prize(box.cities[card])
        case game.Play(card) if card in box.experiences:
            return 5 + hand.points(card)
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


def _standing(state: game.State) -> list[float]:
    standings = []
    for cards, journey in zip(state.hands, state.table.journeys, strict=True):
        hand = _Hand(cards, journey.cards, state.table.options)
        promise = 0.0 if state.table.ended else 0.35 * sum(map(hand.keep, cards))
        standings.append((sum(journey.points) + 1.5 * len(journey.regions) + promise) / 6)
    return standings


STYLE: Final = Style(choose=choose, horizon=16, standing=_standing, caution=1.0)
