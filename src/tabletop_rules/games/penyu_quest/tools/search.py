"""What search may know: which moves to try, when to stop, and the points that seats may expect.

The weights are a least-squares fit to 2,500 games of three and four heuristic bots, with the
stand-in set and the default options.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Final

from tabletop_rules.core.seats import chances_to_win

from ..claims import money, rides
from ..endings import meets_target
from ..experiences import experience_points
from ..moves import Claim, Discard, Move, Play
from ..options import reshuffles
from ..pieces import HAND_SIZE, Card, Effect
from ..rules import legal_moves
from ..scoring import score
from ..state import State
from ..views import View, view
from .endgame import drags, standings_with, time_is_short
from .hands import Hand
from .heuristic import choose

_CARDS_A_TURN: Final = 1.5
_POINTS_A_TURN: Final = 2.0
_POINTS_A_CITY: Final = 9.0
_MANY_TURNS: Final = 20.0
_TURNS_AHEAD: Final = 2
_ACTION_WORTH: Final[Mapping[Effect, float]] = {
    "draw_and_discard": 1.87,
    "extra_actions": 2.76,
    "salvage": 1.56,
    "delay": 0.78,
    "forced_discard": -0.7,
}


def quick_rollout(state: State, seed: int) -> Move | None:
    """The heuristic's move. This game's views are cheap enough to build."""
    moves = legal_moves(state)
    if len(moves) < 2:
        return moves[0] if moves else None
    return choose(view(state, state.turn.mover), moves, seed)


def shortlist(view: View, moves: Sequence[Move]) -> dict[Move, float]:
    """Once the game drags, search keeps to the heuristic, which brings it to an end."""
    return {} if drags(view) else dict.fromkeys(moves, 0.0)


def endgame(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    """The moves that could end the game in this turn, or give the next seat the card to end it."""
    assert view.seat is not None
    if drags(view):  # Nothing that would put the end off.
        return [move for move in moves if isinstance(move, Play | Claim)]
    discards = [move for move in moves if isinstance(move, Discard)]
    rival = (view.seat + 1) % len(view.scores)
    theirs = Hand(view.hand, view.face_up[rival], view.options)
    gifts = [card.id for card in theirs.experiences if theirs.points(card)]
    if discards and gifts and _may_end(view, rival, gifts, draws=0):
        return moves
    if len(discards) == len(moves) or not _may_end_now(view, view.seat):
        return ()
    others = [move for move in moves if move not in discards]
    return [*others, choose(view, discards, 0)] if discards else others


def _may_end(view: View, seat: int, cards: Sequence[Card], draws: int) -> bool:
    if view.options.ending in ("deck", "time"):
        return time_is_short(view, draws)
    return meets_target(standings_with(view, seat, cards), view.options)


def _may_end_now(view: View, seat: int) -> bool:
    """Whether the most that this turn could score or draw would end the game."""
    options, piles = view.options, view.deck_size + len(view.discard)
    hand = Hand(view.hand + view.discard[-1:], view.face_up[seat], options)
    cities = [city for city in hand.cities if rides(city, hand.wallet, hand.transport_pays)]
    experiences = chain(filter(hand.points, hand.experiences), *map(hand.opened_by, cities))
    cards = [city.id for city in cities] + [card.id for card in experiences]
    draws = 1 + max(HAND_SIZE - len(view.hand), 0) + sum([a.draw + a.actions for a in hand.actions])
    draws += len(hand.wallet) if cities or view.claim else 0
    is_thin = view.reshuffles or 2 * piles < len(options.components.deck)
    if reshuffles(options) and (piles <= draws or (cards and is_thin and view.phase == "act")):
        return True  # The cards may be exhausted.
    return _may_end(view, seat, cards, draws)


def at_rest(start: State, state: State) -> bool:
    """Whether a turn is about to begin, and the next seat has had its answer to the move tried."""
    if state.turn.phase != "draw":
        return False
    return _turn_number(state) - _turn_number(start) >= _TURNS_AHEAD


def _turn_number(state: State) -> int:
    players = len(state.hands)
    return state.rounds * players + (state.turn.seat - state.table.options.first_player) % players


def evaluate(state: State) -> list[float]:
    table, players = state.table, len(state.hands)
    points: list[float] = list(score(state))
    rounds = 0.0 if table.ended else min(_rounds_left(state), _MANY_TURNS)
    if not table.ended:
        for seat, cards in enumerate(state.hands):
            wait = (seat - state.turn.seat) % players / players + state.delays[seat]
            hand = Hand(cards, table.journeys[seat].cards, table.options)
            points[seat] += _to_come(hand, turns=max(rounds - wait + 0.5, 0))
    lead = 0.4 + 1.6 * math.sqrt(rounds)
    return chances_to_win([each / lead for each in points])


def _rounds_left(state: State) -> float:
    options = state.table.options
    match options.ending:
        case "deck":
            return len(state.deck) / (_CARDS_A_TURN * len(state.hands))
        case "points":
            return max(options.target_points - max(score(state)), 0) / _POINTS_A_TURN + 0.5
        case "cities":
            short = options.target_cities - max([each.cities for each in state.table.journeys])
            return max(short, 0) * _POINTS_A_CITY / _POINTS_A_TURN
        case "time":
            return _MANY_TURNS if options.rounds is None else options.rounds - state.rounds


def _to_come(hand: Hand, turns: float) -> float:
    """What is ready to score needs only a turn or so. The rest needs several."""
    soon = sum([1.14 * points - 0.78 for card in hand.experiences if (points := hand.points(card))])
    soon += sum([_ACTION_WORTH.get(card.effect, 0.0) for card in hand.actions]) - 4.75
    wallet = hand.wallet
    later = 0.0067 * min(money(wallet), 900) + 1.03 * len(wallet)
    later += 0.5 * len({card.transport for card in wallet})
    cities = [(hand.readiness(city), city) for city in hand.cities]
    cities.sort(key=lambda each: -each[0] * each[1].points)
    for ready, city in cities[:1]:
        soon += 1.11 * ready**2 * city.points - 1.97 * (ready == 1)
        opened = sum([experience_points(card, (city.id,)) for card in hand.opened_by(city)])
        later += ready**2 * (0.93 * opened + 2.82 * (city.region not in hand.regions))
    for ready, city in cities[1:2]:
        later += 0.53 * ready**2 * city.points
    drawn = turns * (1.45 + 0.25 * len(hand.regions))
    return drawn + soon * turns / (turns + 1) + later * turns / (turns + 4)
