"""The engine agrees with the naive model at every move."""

from collections import Counter
from itertools import chain, count

import attrs
from hypothesis import given, settings

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import hands, keen_play, legal, table
from tests.games.penyu_quest.random_games import tables
from tests.models.penyu_quest import Model


def every_card(options):
    cards = options.components
    pieces = chain(cards.cities, cards.experiences, cards.travel, cards.actions)
    return sorted(piece.id for piece in pieces for _ in range(piece.count))


def dealt_model(players, options, seed):
    """The model, with the deal and the reshuffles that the game's page describes."""
    counters = count()

    def shuffle(cards):
        return tr.shuffled(sorted(cards), seed, next(counters))

    cards = shuffle(every_card(options))
    dealt = [cards[6 * seat : 6 * seat + 6] for seat in range(players)]
    deck = cards[6 * players :]
    return Model(players, attrs.asdict(options), dealt, deck, [], [], [[]] * players, shuffle)


def assert_agree(state, model):
    seen = table(state)
    assert sorted(legal(state)) == sorted(model.legal())
    assert game.to_move(state) == model.to_move
    assert list(map(list, hands(state))) == list(map(sorted, model.hands))
    assert list(map(list, seen.face_up)) == model.face_up
    assert list(seen.discard) == model.discard
    assert list(seen.permanent_discard) == model.permanent_discard
    assert seen.deck_size == len(model.deck)
    assert (list(seen.delays), seen.rounds_played) == (model.delays, model.rounds)
    assert list(game.score(state)) == model.scores()
    assert game.leaders(state) == model.leaders()
    assert game.outcome(state) == (model.reason and tr.Outcome(model.leaders(), model.reason))


def placed(state, deck):
    seen = table(state)
    on_table = filter(None, [seen.action, seen.claim and seen.claim.city])
    piles = deck, seen.discard, seen.permanent_discard
    return sorted(chain(*hands(state), *seen.face_up, *piles, on_table))


@settings(max_examples=150)
@given(tables())
def test_the_engine_agrees_with_the_model_and_every_card_is_in_one_place(start):
    players, options, seed = start
    first = game.new_game(players, seed=seed, options=options)
    model, cards = dealt_model(players, options, seed), every_card(options)
    assert_agree(first, model)
    for before, move in keen_play(first, seed, most=150):
        state = game.apply(before, move)
        model.play(str(move))
        assert_agree(state, model)
        assert placed(state, model.deck) == cards


class Memory:
    """What a seat can work out from its events alone."""

    def __init__(self, view):
        self.seat, self.hand = view.seat, Counter(view.hand)
        self.scores = list(view.scores)
        self.known = [Counter() for _ in view.scores]
        self.discard, self.reshuffled, self.drawn = Counter(), None, []

    def see(self, event):
        if event.kind == "drew":
            self.hand.update(event.cards)
            self.drawn += event.cards if self.reshuffled else ()
        elif event.kind == "reshuffled":
            self.reshuffled, self.drawn = tuple(sorted(self.discard.elements())), []
            self.discard.clear()
        elif event.kind == "took_discard":
            self.discard[event.card] -= 1
            self.known[event.seat][event.card] += 1
            self.hand[event.card] += event.seat == self.seat
        elif event.kind in (
            "discarded",
            "action_played",
            "experience_played",
            "claim_begun",
            "travel_spent",
        ):
            self.discard[event.card] += event.kind == "discarded"
            self.known[event.seat] -= Counter([event.card])
            self.hand[event.card] -= event.seat == self.seat
        if event.kind in ("city_claimed", "experience_played"):
            self.scores[event.seat] += event.points

    def recall(self):
        known = tuple(tuple(sorted(cards.elements())) for cards in self.known)
        return game.Recall(known, self.reshuffled, tuple(sorted(self.drawn)))


@settings(max_examples=40)
@given(tables())
def test_a_seats_events_add_up_to_its_hand_the_scores_and_its_recall(start):
    players, options, seed = start
    first = game.new_game(players, seed=seed, options=options)
    seat = seed % players
    memory = Memory(game.view(first, seat))
    for before, move in keen_play(first, seed, most=150):
        for event in game.events(before, move, seat):
            memory.see(event)
        view = game.view(game.apply(before, move), seat, recall=True)
        assert Counter(view.hand) == memory.hand
        assert (list(view.scores), view.recall) == (memory.scores, memory.recall())
