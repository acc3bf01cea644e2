"""States that could lie behind a view."""

from collections import Counter
from itertools import chain

from tabletop_rules.core.chance import SAMPLING, shuffled
from tabletop_rules.core.checks import check_seed, check_view
from tabletop_rules.games.penyu_quest.dealing import Unseen, claimants_cards
from tabletop_rules.games.penyu_quest.scoring import journey
from tabletop_rules.games.penyu_quest.state import Cards, Reshuffle, State, Table, Turn
from tabletop_rules.games.penyu_quest.views import Recall, View


def determinize(view: View, *, seed: int) -> State:
    """A state that gives back this view. Until a reshuffle, it is uniform over all such deals."""
    check_view(view, View)
    seed = check_seed(seed)
    seats = range(len(view.scores))
    recall = view.recall or Recall(((),) * len(seats), None, ())
    hands, deck = _hidden_cards(view, recall, seed)
    latest = None
    if recall.reshuffled is not None:
        drawn = tuple(recall.drawn if seat == view.seat else () for seat in seats)
        latest = Reshuffle(recall.reshuffled, drawn)
    journeys = tuple(journey(cards, view.options) for cards in view.face_up)
    victim = None if view.to_move == view.turn else view.to_move
    return State(
        Table(view.options, seed, journeys, view.reshuffles, latest, view.ended),
        Turn(
            view.turn or 0,
            view.phase,
            view.actions_left,
            view.claim,
            view.action,
            view.discards_due,
            victim,
        ),
        hands=hands,
        known=recall.known,
        deck=deck,
        discard=view.discard,
        permanent=view.permanent_discard,
        delays=view.delays,
        rounds=view.rounds_played,
    )


def _hidden_cards(view: View, recall: Recall, seed: int) -> tuple[tuple[Cards, ...], Cards]:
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
        return Unseen(tuple(cards.elements()), ())
    in_deck = cards & (Counter(recall.reshuffled) - Counter(recall.drawn))
    return Unseen(tuple(in_deck.elements()), tuple((cards - in_deck).elements()))
