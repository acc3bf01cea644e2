"""Claiming a City. Penang takes a Motorbike and 300 PD, and Kuching a Flight and 200 PD."""

import pytest

from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import legal, offered, play, start, table, turn


def claiming(cards, **options):
    return play(start(f"penang {cards}", **options), "draw deck, claim penang")


def test_example_a_penang_is_claimed_with_a_motorbike_and_two_taxis():
    state = claiming("motorbike-100 taxi-100 taxi-200")
    state = play(state, "ride motorbike-100, pay taxi-200, pay taxi-100")
    seen = table(state)
    assert seen.face_up == (("penang",), ())
    assert seen.permanent_discard == ("motorbike-100", "taxi-200", "taxi-100")
    assert (seen.discard, seen.hand_sizes, seen.claim) == ((), (6, 6), None)
    assert game.score(state) == (4, 0)
    assert turn(state) == (1, "draw")


@pytest.mark.parametrize(
    ("cards", "claims"),
    [
        pytest.param("penang motorbike-100 taxi-100 taxi-200", ["penang"], id="exact money"),
        pytest.param("penang motorbike-100 taxi-200", [], id="too little money"),
        pytest.param("penang motorbike-300", [], id="the ride is not money too"),
        pytest.param("penang motorbike-300 motorbike-300", ["penang"], id="its copy is money"),
        pytest.param("penang taxi-200 taxi-200 train-200", [], id="no ride"),
        pytest.param("penang flight-300 taxi-200 bus-100", ["penang"], id="a Flight is wild"),
        pytest.param("kuching taxi-200 motorbike-300", [], id="nothing stands in for a Flight"),
        pytest.param("kuching flight-300 taxi-200", ["kuching"], id="a Flight to fly"),
        pytest.param("motorbike-100 flight-300", [], id="no City in hand"),
        pytest.param("penang ipoh melaka flight-300 motorbike-300", ["melaka", "penang"], id="two"),
    ],
)
def test_a_claim_is_offered_only_where_it_can_be_finished(cards, claims):
    assert offered(play(start(cards), "draw deck"), "claim") == claims


def test_the_ride_is_the_citys_transport_or_a_flight():
    state = claiming("motorbike-100 motorbike-100 flight-300 taxi-200 train-200")
    assert legal(state) == ["ride flight-300", "ride motorbike-100"]


def test_a_ride_is_offered_only_if_it_leaves_enough_money():
    assert legal(claiming("motorbike-100 motorbike-300 taxi-100")) == ["ride motorbike-100"]


def test_any_travel_card_is_money():
    state = claiming("motorbike-100 motorbike-300 flight-300 bus-100 bus-100")
    assert offered(play(state, "ride motorbike-100"), "pay") == [
        "bus-100",
        "flight-300",
        "motorbike-300",
    ]


def test_the_city_lies_on_the_table_until_the_card_that_meets_its_cost():
    state = claiming("motorbike-300 taxi-100 taxi-200")
    steps = [("", "ride", 300), ("ride motorbike-300", "pay", 300), ("pay taxi-200", "pay", 100)]
    for move, phase, owed in steps:
        state = play(state, move)
        assert turn(state) == (0, phase)
        for seat in (0, 1, None):
            assert game.view(state, seat).claim == game.OpenClaim(city="penang", owed=owed)
        assert (game.score(state), table(state).face_up) == ((0, 0), ((), ()))
    assert game.score(play(state, "pay taxi-100")) == (4, 0)


def test_there_is_no_change():
    state = start("penang melaka motorbike-100 taxi-200 flight-300 holiday", deck="bus-100")
    state = play(state, "draw deck, play holiday, claim penang, ride motorbike-100")
    state = play(state, "pay taxi-200, pay flight-300")
    assert legal(state) == ["discard bus-100", "discard melaka"]


def test_a_hand_of_seven_pays_with_one_ride_and_five_money_cards():
    cards = "ipoh " + "taxi-100 " * 4 + "train-200"
    state = play(start(cards, deck="taxi-100"), "draw deck, claim ipoh, ride train-200")
    state = play(state, "pay taxi-100, " * 4)
    assert (game.score(state), table(state).hand_sizes) == ((3, 0), (6, 6))


def test_a_second_copy_of_a_city_scores_too():
    state = claiming("motorbike-100 flight-300", face_up=["penang"])
    assert game.score(play(state, "ride motorbike-100, pay flight-300")) == (8, 0)


def test_with_transport_pays_the_ride_counts_towards_the_cost():
    state = play(claiming("motorbike-100 taxi-200", transport_pays=True), "ride motorbike-100")
    assert table(state).claim == game.OpenClaim("penang", 200)
    assert game.score(play(state, "pay taxi-200")) == (4, 0)


def test_with_transport_pays_the_ride_alone_may_meet_the_cost():
    state = play(claiming("motorbike-300", transport_pays=True), "ride motorbike-300")
    assert (game.score(state), turn(state)) == ((4, 0), (1, "draw"))


def test_with_transport_pays_every_ride_is_offered():
    state = claiming("motorbike-100 motorbike-300", transport_pays=True)
    assert legal(state) == ["ride motorbike-100", "ride motorbike-300"]


def test_with_transport_pays_the_ride_counts_once():
    state = play(start("penang motorbike-100 taxi-100", transport_pays=True), "draw deck")
    assert offered(state, "claim") == []


def test_a_single_penyu_dollar_is_still_owed():
    cards = game.Components(
        cities=[game.City(name="Arau", state="perlis", transport="bus", cost=2, points=3)],
        travel=[game.Travel(transport="bus", value=1, count=19)],
    )
    options, setup = game.Options(components=cards), game.Setup(hands=["arau"])
    state = game.new_game(2, seed=0, options=options, setup=setup)
    state = play(state, "draw deck, claim arau, ride bus-1, pay bus-1")
    assert table(state).claim == game.OpenClaim("arau", 1)
