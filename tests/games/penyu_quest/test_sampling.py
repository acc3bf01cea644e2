"""`determinize` keeps all that a view knows, and is uniform over the rest."""

from collections import Counter
from itertools import chain, combinations

import pytest
from hypothesis import given, settings

from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import (
    CARDS,
    PASS,
    hand,
    hand_of,
    hands,
    keen_play,
    legal,
    play,
    start,
    table,
)
from tests.games.penyu_quest.random_games import tables


def samples(state, seat, count, recall=True):
    view = game.view(state, seat, recall=recall)
    return [game.determinize(view, seed=seed) for seed in range(count)]


def top_card(state):
    (drew,) = game.events(state, game.Draw("deck"), game.to_move(state))
    return drew.cards[0]


def assert_in_proportion(found, ways):
    """Every deal that is possible and no other is found, as often as chance allows."""
    found, ways = Counter(found), Counter(ways)
    assert set(found) == set(ways)
    scale, freedom = found.total() / ways.total(), len(ways) - 1
    chi_square = sum((found[deal] - n * scale) ** 2 / (n * scale) for deal, n in ways.items())
    assert chi_square <= freedom + 5 * (2 * freedom) ** 0.5


def deals(cards, size, known=""):
    """By brute force, each hand of the known cards and `size` of these, copies told apart."""
    return [tuple(sorted([*known.split(), *chosen])) for chosen in combinations(cards, size)]


def can_finish(cards, view):
    """Whether a hand can finish the claim of Penang in this view."""
    values = {card.id: card.value for card in CARDS.travel}
    money = sum(values.get(card, 0) for card in cards)
    if view.phase == "pay":
        return money >= view.claim.owed
    rides = [values[card] for card in cards if card.startswith(("motorbike", "flight"))]
    return any(money - (0 if view.options.transport_pays else ride) >= 300 for ride in rides)


@settings(max_examples=30)
@given(tables())
def test_a_sample_gives_back_the_view_holds_no_card_twice_and_can_be_played_on(start):
    players, options, seed = start
    first = game.new_game(players, seed=seed, options=options)
    seats, deck = [None, *range(players)], Counter(options.components.deck)
    for number, (before, move) in enumerate(keen_play(first, seed, most=100)):
        state, seat = game.apply(before, move), seats[number // 2 % len(seats)]
        view = game.view(state, seat, recall=number % 2 == 0)
        sample = game.determinize(view, seed=number)
        assert game.view(sample, seat, recall=number % 2 == 0) == view
        assert game.outcome(sample) == game.outcome(state)
        if seat == view.to_move:
            assert legal(sample) == legal(state)
        on_table = filter(None, [view.action, view.claim and view.claim.city])
        piles = view.discard, view.permanent_discard
        placed = Counter(chain(*hands(sample), *view.face_up, *piles, on_table))
        assert placed <= deck
        assert placed.total() + view.deck_size == deck.total()
        for known, held in zip(
            view.recall.known if view.recall else (), hands(sample), strict=False
        ):
            assert Counter(known) <= Counter(held)
        for step in keen_play(sample, number, most=6):
            sample = game.apply(*step)
        assert game.legal_moves(sample) or game.outcome(sample)


def test_another_hand_and_the_top_of_the_deck_are_uniform():
    state = start("", "ipoh jam jam", deck="storm postcard", only=True)
    unseen = hand_of("ipoh jam jam storm", 8)
    ways = [
        (held, top)
        for held in deals(unseen, 6)
        for top in (Counter(unseen) - Counter(held)).elements()
    ]
    assert_in_proportion([(hand(s, 1), top_card(s)) for s in samples(state, 0, 1000)], ways)


def test_a_spectator_finds_a_card_in_each_hand_alike():
    state = start("storm", players=3, deck="postcard " * 3, only=True)
    found = [tuple("storm" in held for held in hands(s)) for s in samples(state, None, 400)]
    places = [0] * 6 + [1] * 6 + [2] * 6 + ["deck"] * 3
    assert_in_proportion(found, [tuple(seat == place for seat in range(3)) for place in places])


@pytest.mark.parametrize(
    ("recall", "ways"),
    [
        (True, deals(hand_of("ipoh jam", 8), 5, known="jam")),
        (False, deals(hand_of("ipoh jam jam", 9), 6)),
    ],
)
def test_a_card_taken_from_the_discard_pile_stays_in_that_hand_only_with_recall(recall, ways):
    state = start(
        "", "ipoh", deck="jam postcard postcard", discard="jam", only=True, first_player=1
    )
    state = play(state, "draw discard, discard postcard")
    assert_in_proportion([hand(s, 1) for s in samples(state, 0, 500, recall)], ways)


@pytest.mark.parametrize("transport_pays", [False, True])
@pytest.mark.parametrize(
    ("taken", "moves"),
    [
        ("postcard", ""),
        ("motorbike-300", ""),
        ("taxi-100", ""),
        ("postcard", "ride motorbike-100"),
        ("taxi-100", "ride motorbike-100, pay bus-100"),
    ],
)
def test_a_claimants_hand_is_uniform_over_those_that_can_finish(taken, moves, transport_pays):
    held, deck = "motorbike-100 bus-100 taxi-200", "flight-300 taxi-200 " + "postcard " * 3
    state = start(
        f"penang {held}", deck=deck, discard=taken, only=True, transport_pays=transport_pays
    )
    state = play(state, f"draw discard, claim penang, {moves}")
    view = game.view(state, 1)
    hidden = list(hand(state, 0))
    hidden.remove(taken)
    ways = deals(hidden + deck.split(), len(hidden), known=taken)
    found = [hand(sample, 0) for sample in samples(state, 1, 600)]
    assert_in_proportion(found, [cards for cards in ways if can_finish(cards, view)])


def test_like_cards_in_a_claimants_hand_are_uniform_too():
    state = start(f"penang flight-300 motorbike-300 {'jam ' * 3}", deck="jam storm ipoh", only=True)
    state = play(state, "draw deck, claim penang")
    ways = deals(["jam"] * 4 + ["storm", "ipoh"], 4, known="flight-300 motorbike-300")
    assert_in_proportion([hand(s, 0) for s in samples(state, 1, 300)], ways)


@pytest.mark.parametrize("seat", [1, None])
def test_the_one_hand_that_can_finish_a_claim_is_found_among_many(seat):
    cards = game.Components(
        cities=[game.City(name="Arau", state="perlis", transport="bus", cost=5, points=3)],
        travel=[
            game.Travel(transport="bus", value=9),
            game.Travel(transport="taxi", value=1, count=5),
        ],
        actions=[game.Action(name="Jam", effect="delay", count=1900)],
    )
    setup = game.Setup(hands=["bus-9" + " taxi-1" * 5], deck="arau")
    state = game.new_game(5, seed=0, options=game.Options(components=cards), setup=setup)
    state = play(state, "draw deck, claim arau")
    assert {hand(sample, 0) for sample in samples(state, seat, 3)} == {hand(state, 0)}


def reshuffled(*held, discard):
    """Seat 0 draws the last card and discards a Postcard; seat 1 reshuffles and draws."""
    state = start(*held, deck="postcard", discard=discard, only=True, ending="time")
    return play(state, PASS + "draw deck")


def test_after_a_reshuffle_the_deck_holds_only_reshuffled_cards():
    state = reshuffled("", "melaka bus-100 taxi-100", "storm", discard="jam ipoh")
    drawn = samples(play(state, "discard melaka"), 0, 200)
    assert {top_card(sample) for sample in drawn} == {"jam", "ipoh", "postcard"}
    for seat in (1, 2):
        assert {"storm", "jam", "taxi-100"} < {card for s in drawn for card in hand(s, seat)}


def test_after_a_reshuffle_a_seats_own_draws_are_not_in_the_deck():
    state = reshuffled("jam jam ipoh", "melaka bus-100 taxi-100", discard="jam ipoh")
    (mine,) = game.view(state, 1, recall=True).recall.drawn
    tops = {top_card(sample) for sample in samples(play(state, "discard melaka"), 1, 50)}
    assert tops == {"jam", "ipoh", "postcard"} - {mine}


@pytest.mark.parametrize("others", [[], ["motorbike-300"]], ids=["two players", "three"])
def test_after_a_reshuffle_a_claimants_hand_leaves_enough_cards_for_the_deck(others):
    held = "penang motorbike-100 flight-300"
    state = reshuffled("", held, *others, discard="taxi-200 taxi-200 jam")
    state = play(state, "claim penang")
    view = game.view(state, 0, recall=True)
    unseen = Counter(f"motorbike-100 flight-300 taxi-200 taxi-200 jam {' '.join(others)}".split())
    unseen["postcard"] = 4 + 5 * len(others)
    may_be_in_deck = Counter(view.recall.reshuffled)
    possible = {
        cards
        for cards in set(deals(unseen.elements(), 6))
        if can_finish(cards, view) and ((unseen - Counter(cards)) & may_be_in_deck).total() >= 3
    }
    drawn = samples(state, 0, 800 if others else 50)
    assert {hand(sample, 1) for sample in drawn} == possible
    assert all(game.view(sample, 0, recall=True) == view for sample in drawn)


def test_the_same_view_and_seed_give_the_same_sample_whatever_lies_behind():
    one, other = start("", "ipoh", seed=1), start("", "jam", deck="storm", seed=2)
    assert samples(one, 0, 3) == samples(other, 0, 3)
    assert len(set(samples(one, 0, 3))) == 3


def test_a_sample_has_its_own_future_reshuffles():
    state = start(
        "melaka bus-100 taxi-100", deck="postcard", discard="jam ipoh", only=True, ending="time"
    )
    state = play(state, PASS)
    assert table(state).deck_size == 0
    found = [hand(play(sample, "draw deck"), 1) for sample in samples(state, 1, 150)]
    assert_in_proportion(found, [hand_of(card, 7) for card in ("jam", "ipoh", "postcard")])


def test_a_sample_credits_no_other_seat_with_this_seats_draws():
    state = start(deck="postcard", only=True, ending="time", discard="ipoh melaka bus-100 taxi-200")
    state = play(state, "draw deck, discard postcard, draw deck")
    view = game.view(state, 1, recall=True)
    assert len(view.recall.drawn) == 1
    assert game.view(game.determinize(view, seed=1), 0, recall=True).recall.drawn == ()
