"""For the conformance kit: a twin world, and every piece of a state."""

from collections.abc import Iterable
from itertools import chain

import attrs

from tabletop_rules.core.chance import mixed
from tabletop_rules.match import AnyMatch

from ..events import events
from ..moves import CardMove, Take
from ..pieces import HAND_SIZE
from ..rules import apply
from ..setting_up import Setup
from ..state import State
from ..words.sentences import Drew


def twin(match: AnyMatch, seat: int | None, seed: int) -> tuple[int, Setup]:
    """Mix the cards of the first hands and deck that this seat has never seen."""
    first: State = match.undo(match.move_count).state
    dealt = match.players * HAND_SIZE
    cards = [*chain(*first.hands, first.deck)]
    unseen = [list(range(start, start + HAND_SIZE)) for start in range(0, dealt, HAND_SIZE)]
    deck, state = list(range(dealt, len(cards))), first
    for move in match.moves:
        if isinstance(move, CardMove) and not isinstance(move, Take):
            held = unseen[state.turn.mover]
            if shown := [place for place in held if cards[place] == move.card]:
                held.remove(shown[0])
        for event in events(state, move, None):
            if isinstance(event, Drew):
                unseen[event.seat] += deck[: event.count]
                del deck[: event.count]
        state = apply(state, move)
    # A claim under way shows that its player can pay, so that hand stays as it is.
    fixed = (seat, state.turn.seat if state.turn.claim else None)
    free = [*chain(*(held for owner, held in enumerate(unseen) if owner not in fixed), deck)]
    cards = mixed(cards, free, seed, 0)
    hands = [cards[start : start + HAND_SIZE] for start in range(0, dealt, HAND_SIZE)]
    setup = attrs.evolve(
        match.setup, hands=hands, deck=cards[dealt:], permanent_discard=first.permanent
    )
    return match.seed if state.table.reshuffles else seed, setup


def pieces(state: State) -> Iterable[str]:
    turn, face_up = state.turn, [journey.cards for journey in state.table.journeys]
    on_table = [card for card in (turn.action, turn.claim and turn.claim.city) if card]
    return chain(*state.hands, *face_up, state.deck, state.discard, state.permanent, on_table)
