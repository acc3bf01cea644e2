"""For the conformance kit: a twin world, and every piece of a state."""

from collections.abc import Iterable
from itertools import accumulate, chain, pairwise

import attrs

from tabletop_rules.core.chance import mixed
from tabletop_rules.core.ledger import Shuffle
from tabletop_rules.match import AnyMatch

from ..moves import Move
from ..pieces import HAND_SIZE
from ..setting_up import Setup
from ..state import State
from ..words.sentences import CardEvent, Drew


def twin(
    match: AnyMatch, seat: int | None, seed: int
) -> tuple[int, Setup, tuple[Move, ...], list[Shuffle]]:
    """Mix the cards that this seat has never seen: those of the deal, and of each reshuffle."""
    first: State = match.undo(match.move_count).state
    dealt = match.players * HAND_SIZE
    later = [each for each in match.chance if isinstance(each, Shuffle) and each.move_count]
    piles = [(*chain(*first.hands), *first.deck), *(each.order for each in later)]
    cards = [*chain(*piles)]
    unseen = [list(range(start, start + HAND_SIZE)) for start in range(0, dealt, HAND_SIZE)]
    deck = list(range(dealt, len(cards)))
    for event in match.events(None):
        if isinstance(event, Drew):
            unseen[event.seat] += deck[: event.count]
            del deck[: event.count]
        elif isinstance(event, CardEvent) and event.reveals:  # It has left a hand.
            held = unseen[event.seat]
            if shown := [place for place in held if cards[place] == event.card]:
                held.remove(shown[0])
    # A claim under way shows that its player can pay, so that hand stays as it is.
    fixed = (seat, match.state.turn.seat if match.state.turn.claim else None)
    free = [*chain(*(held for owner, held in enumerate(unseen) if owner not in fixed), deck)]
    spans = [range(*ends) for ends in pairwise(accumulate(map(len, piles), initial=0))]
    for counter, span in enumerate(spans):
        cards = mixed(cards, [place for place in free if place in span], seed, counter)
    cards, *orders = (cards[span.start : span.stop] for span in spans)
    hands = [cards[start : start + HAND_SIZE] for start in range(0, dealt, HAND_SIZE)]
    setup = attrs.evolve(
        match.setup, hands=hands, deck=cards[dealt:], permanent_discard=first.permanent
    )
    chance = [Shuffle(it.move_count, tuple(order)) for it, order in zip(later, orders, strict=True)]
    return seed, setup, match.moves, chance


def pieces(state: State) -> Iterable[str]:
    turn, face_up = state.turn, [journey.cards for journey in state.table.journeys]
    on_table = [card for card in (turn.action, turn.claim and turn.claim.city) if card]
    return chain(*state.hands, *face_up, state.deck, state.discard, state.permanent, on_table)
