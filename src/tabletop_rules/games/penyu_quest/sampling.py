"""States that could lie behind a view."""

from collections import Counter
from itertools import chain

from tabletop_rules.core.chance import SAMPLING, shuffled
from tabletop_rules.core.checks import check_seed

from .pieces import Cards
from .scoring import journey
from .seen import Recall
from .state import Reshuffle, State, Table, Turn
from .uniform_deals import Unseen, claimants_cards
from .views import View


def determinize(view: View, *, seed: int) -> State:
    """A state that gives back this view. Until a reshuffle, it is uniform over all such deals."""
    seed = check_seed(seed)
    recall = view.recall or Recall(known=((),) * len(view.scores), reshuffled=None, drawn=())
    table = Table(
        options=view.options,
        seed=seed,
        journeys=tuple([journey(cards, view.options) for cards in view.face_up]),
        reshuffles=view.reshuffles,
        last_reshuffle=_last_reshuffle(view, recall),
        ended=view.ended,
    )
    turn = Turn(
        seat=view.turn or 0,
        phase=view.phase,
        actions_left=view.actions_left,
        claim=view.claim,
        action=view.action,
        discards_due=view.discards_due,
        victim=None if view.to_move == view.turn else view.to_move,
    )
    hands, deck = _hidden_cards(view, recall, seed)
    return State(
        table=table,
        turn=turn,
        hands=hands,
        known=recall.known,
        deck=deck,
        discard=view.discard,
        permanent=view.permanent_discard,
        delays=view.delays,
        rounds=view.rounds_played,
    )


def _last_reshuffle(view: View, recall: Recall) -> Reshuffle | None:
    if recall.reshuffled is None:
        return None
    drawn = tuple(recall.drawn if seat == view.seat else () for seat in range(len(view.scores)))
    return Reshuffle(cards=recall.reshuffled, drawn=drawn)


def _hidden_cards(view: View, recall: Recall, seed: int) -> tuple[tuple[Cards, ...], Cards]:
    """The hands, and the deck."""
    hands = [view.hand if seat == view.seat else cards for seat, cards in enumerate(recall.known)]
    unseen = _unseen(view, recall, hands)
    if view.claim and view.turn is not None and view.turn != view.seat:
        hidden, unseen = claimants_cards(view, hands[view.turn], unseen, seed)
        hands[view.turn] += hidden
    anywhere = shuffled(unseen.anywhere, seed, SAMPLING)
    deck, rest = anywhere[: view.deck_size], anywhere[view.deck_size :]
    if unseen.in_hands:
        rest = shuffled(rest + unseen.in_hands, seed, SAMPLING + 1)
    for seat, hand in enumerate(hands):
        wanted = view.hand_sizes[seat] - len(hand)
        hands[seat], rest = tuple(sorted(hand + rest[:wanted])), rest[wanted:]
    return tuple(hands), deck


def _unseen(view: View, recall: Recall, hands: list[Cards]) -> Unseen:
    cards = Counter(view.options.components.deck)
    cards.subtract(chain(*hands, *view.face_up, view.discard, view.permanent_discard))
    cards.subtract(card for card in (view.action, view.claim and view.claim.city) if card)
    if recall.reshuffled is None:
        return Unseen(anywhere=tuple(cards.elements()), in_hands=())
    in_deck = cards & (Counter(recall.reshuffled) - Counter(recall.drawn))
    return Unseen(anywhere=tuple(in_deck.elements()), in_hands=tuple((cards - in_deck).elements()))
