"""States that could lie behind a view."""

from collections import Counter
from itertools import chain

from tabletop_rules.core.chance import SAMPLING, shuffled
from tabletop_rules.core.checks import check_seed, check_view
from tabletop_rules.games.penyu_quest.claimant_hand import Unseen, claimants_cards
from tabletop_rules.games.penyu_quest.pieces import Cards
from tabletop_rules.games.penyu_quest.state import Reshuffle, State, Table, Turn
from tabletop_rules.games.penyu_quest.view_checks import (
    check_fields,
    check_turn,
    need,
    scored_journeys,
)
from tabletop_rules.games.penyu_quest.views import Recall, View


def determinize(view: View, *, seed: int) -> State:
    """A state that gives back this view. Until a reshuffle, it is uniform over all such deals."""
    check_view(view, View)
    seed = check_seed(seed)
    check_fields(view)
    check_turn(view)
    recall = view.recall or Recall(known=((),) * len(view.scores), reshuffled=None, drawn=())
    table = Table(
        options=view.options,
        seed=seed,
        journeys=scored_journeys(view),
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
    need(
        "recall",
        not recall.drawn
        or (view.seat is not None and _within(recall.drawn, recall.reshuffled or ())),
    )
    if recall.reshuffled is None:
        return None
    need("recall and reshuffles", view.reshuffles)
    drawn = tuple(recall.drawn if seat == view.seat else () for seat in range(len(view.scores)))
    return Reshuffle(cards=recall.reshuffled, drawn=drawn)


def _hidden_cards(view: View, recall: Recall, seed: int) -> tuple[tuple[Cards, ...], Cards]:
    """The hands, and the deck."""
    need("recall and hand", view.seat is None or _within(recall.known[view.seat], view.hand))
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
    need("cards, of which one has more copies than the set", min(cards.values()) >= 0)
    gaps = [size - len(hand) for size, hand in zip(view.hand_sizes, hands, strict=True)]
    need("recall and hand_sizes", min(gaps) >= 0)
    need(
        "cards, hand_sizes and deck_size, which do not add up to the set",
        sum(gaps) + view.deck_size == cards.total(),
    )
    if recall.reshuffled is None:
        return Unseen(anywhere=tuple(cards.elements()), in_hands=())
    in_deck = cards & (Counter(recall.reshuffled) - Counter(recall.drawn))
    need("recall and deck_size", in_deck.total() >= view.deck_size)
    return Unseen(anywhere=tuple(in_deck.elements()), in_hands=tuple((cards - in_deck).elements()))


def _within(some: Cards, cards: Cards) -> bool:
    return not some or Counter(some) <= Counter(cards)
