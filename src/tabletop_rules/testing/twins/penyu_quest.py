"""Penyu Quest: other hands, and another deck."""

from itertools import chain
from random import Random

import attrs

from tabletop_rules.games import penyu_quest as game
from tabletop_rules.games.penyu_quest import Setup, State
from tabletop_rules.games.penyu_quest.moves import CardMove
from tabletop_rules.games.penyu_quest.pieces import HAND_SIZE
from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.twins.kinds import mixed


def redeal(match: AnyMatch, seat: int | None, seed: int) -> tuple[int, Setup]:
    """Mix the cards of the first hands and deck that this seat has never seen."""
    first: State = match.undo(match.move_count).state
    dealt = match.players * HAND_SIZE
    cards = [*chain(*first.hands, first.deck)]
    unseen = [list(range(start, start + HAND_SIZE)) for start in range(0, dealt, HAND_SIZE)]
    deck, state = list(range(dealt, len(cards))), first
    for move in match.moves:
        if isinstance(move, CardMove) and not isinstance(move, game.Take):
            held = unseen[state.turn.mover]
            if shown := [place for place in held if cards[place] == move.card]:
                held.remove(shown[0])
        for event in game.events(state, move, None):
            if isinstance(event, game.Drew):
                unseen[event.seat] += deck[: event.count]
                del deck[: event.count]
        state = game.apply(state, move)
    # A claim under way shows that its maker can pay, so that hand stays as it is.
    fixed = (seat, state.turn.seat if state.turn.claim else None)
    free = [*chain(*(held for owner, held in enumerate(unseen) if owner not in fixed), deck)]
    cards = mixed(cards, free, Random(seed))
    hands = [cards[start : start + HAND_SIZE] for start in range(0, dealt, HAND_SIZE)]
    setup = attrs.evolve(match.setup, hands=hands, deck=cards[dealt:])
    return match.seed if state.table.reshuffles else seed, setup
