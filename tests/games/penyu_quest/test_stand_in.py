"""The stand-in set agrees with all that the rulebook prints."""

from collections import Counter

from tabletop_rules.games import penyu_quest as game
from tabletop_rules.games.penyu_quest import STAND_IN
from tests.games.penyu_quest.kit import play, table


def test_the_counts_are_the_printed_ones():
    parts = STAND_IN.cities, STAND_IN.experiences, STAND_IN.travel, STAND_IN.actions
    assert [sum(card.count for card in part) for part in parts] == [28, 56, 38, 20]
    assert len(STAND_IN.deck) == 142


def test_cities_are_worth_three_to_five_points():
    assert {city.points for city in STAND_IN.cities} == {3, 4, 5}


def test_travel_has_the_five_transports_and_runs_from_100_to_300():
    transports = {card.transport for card in STAND_IN.travel}
    assert transports == {"bus", "motorbike", "train", "taxi", "flight"}
    assert {card.value for card in STAND_IN.travel} == {100, 200, 300}


def test_each_state_has_two_cities_and_each_territory_one():
    expected = {state: 2 for states in game.REGIONS.values() for state in states}
    expected |= {"kuala-lumpur": 1, "putrajaya": 1}
    assert Counter(city.state for city in STAND_IN.cities) == expected


def test_each_city_has_two_experiences():
    named = Counter(card.city for card in STAND_IN.experiences)
    assert named == {city.id: 2 for city in STAND_IN.cities}


def test_every_effect_is_used():
    effects = {"draw_and_discard", "extra_actions", "salvage", "delay", "forced_discard"}
    assert {card.effect for card in STAND_IN.actions} == effects


def test_the_printed_examples_can_be_played_in_a_row():
    perak = next(card for card in STAND_IN.experiences if card.state == "perak")
    penang = STAND_IN.piece("penang")
    assert (penang.cost, penang.transport) == (300, "motorbike")
    setup = game.Setup(
        hands=[f"penang motorbike-100 taxi-100 taxi-200 {perak.id}", "lucky-draw-winner"],
        deck="bus-100 bus-100 bus-100 bus-200 bus-200 train-100 train-200 train-300",
    )
    state = game.new_game(2, seed=0, setup=setup)
    state = play(state, "draw deck, claim penang, ride motorbike-100, pay taxi-100, pay taxi-200")
    state = play(state, "draw deck, play lucky-draw-winner")
    assert (table(state).hand_sizes, table(state).discards_due) == ((6, 9), 3)
    state = play(state, "discard train-100, discard train-200, discard train-300")
    state = play(state, f"draw discard, play {perak.id}")
    assert game.score(state) == (penang.points + perak.points, 0)
