"""Experiences, the regional rule, points and ties."""

import pytest

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import (
    CLAIM_PENANG,
    PASS,
    PENANG_HAND,
    offered,
    play,
    start,
    table,
    turn,
)

PRINTED_REGIONS = {
    "Northern": ["Perlis", "Kedah", "Penang", "Perak"],
    "Eastern": ["Kelantan", "Terengganu", "Pahang"],
    "Southern": ["Johor", "Melaka", "Negeri Sembilan"],
    "Central": ["Selangor", "Kuala Lumpur", "Putrajaya"],
    "East Malaysia": ["Sabah", "Sarawak"],
}


def test_the_regions_are_the_printed_ones():
    assert dict(game.REGIONS) == {
        region: tuple(state.lower().replace(" ", "-") for state in states)
        for region, states in PRINTED_REGIONS.items()
    }


@pytest.mark.parametrize("region", PRINTED_REGIONS)
def test_a_city_opens_every_state_of_its_region_and_no_other(region):
    states = [state for states in PRINTED_REGIONS.values() for state in states]
    home = PRINTED_REGIONS[region][0]
    cards = game.Components(
        cities=[game.City(name="Home", state=home, transport="bus", cost=100, points=3)],
        experiences=[game.Experience(name=state, state=state, points=1) for state in states],
        travel=[game.Travel(transport="bus", value=100, count=12)],
    )
    options, playable = game.Options(components=cards), []
    for name in states:
        setup = game.Setup(hands=["bus-100 " * 6], deck=[name], face_up=["home"])
        if offered(
            play(game.new_game(2, seed=0, options=options, setup=setup), "draw deck"), "play"
        ):
            playable.append(name)
    assert playable == PRINTED_REGIONS[region]
    assert cards.cities[0].region == cards.experiences[states.index(home)].region == region


def test_example_b_penang_allows_a_perak_experience():
    state = play(start("white-coffee", face_up=["penang"]), "draw deck, play white-coffee")
    assert table(state).face_up == (("penang", "white-coffee"), ())
    assert game.score(state) == (4 + 1, 0)
    assert turn(state) == (1, "draw")


@pytest.mark.parametrize(
    "face_up", [[], ["kuching"], ["", "penang"]], ids=["no City", "elsewhere", "another's"]
)
def test_an_experience_needs_your_own_face_up_city_in_its_region(face_up):
    state = play(start("street-art penang", face_up=face_up), "draw deck")
    assert offered(state, "play") == []


@pytest.mark.parametrize("doubling", ["live", "when_played"])
@pytest.mark.parametrize(
    ("face_up", "card", "points"),
    [
        pytest.param(["penang"], "street-art", 4, id="its City"),
        pytest.param(["penang penang"], "street-art", 4, id="its City twice"),
        pytest.param(["ipoh"], "street-art", 2, id="a neighbour"),
        pytest.param(["ipoh", "penang"], "street-art", 2, id="its City is another's"),
        pytest.param(["ipoh penang"], "paddy-walk", 3, id="it names no City"),
    ],
)
def test_an_experience_doubles_once_with_the_city_that_it_names(face_up, card, points, doubling):
    before = start(card, face_up=face_up, doubling=doubling)
    state = play(before, f"draw deck, play {card}")
    assert game.score(state)[0] - game.score(before)[0] == points


@pytest.mark.parametrize(
    ("options", "points"),
    [({}, (3, 4, 4)), ({"doubling": "when_played"}, (3, 2, 4))],
    ids=["live", "when_played"],
)
def test_a_city_claimed_later_doubles_an_experience_only_under_live_doubling(options, points):
    state = play(start(PENANG_HAND, face_up=["ipoh street-art"], **options), CLAIM_PENANG)
    assert table(state).face_up_points == (points, ())
    assert game.score(state) == (sum(points), 0)


def test_cards_in_hand_score_nothing():
    state = start("penang ipoh street-art", deck="kuching", face_up=["", "melaka"], only=True)
    state = play(state, PASS)
    assert game.score(state) == (0, 1)
    assert game.outcome(state) == tr.Outcome(frozenset({1}), "deck")


@pytest.mark.parametrize(
    ("face_up", "scores", "winners"),
    [
        pytest.param(["ipoh melaka", "kuching", ""], (4, 5, 0), {1}, id="points before Cities"),
        pytest.param(["kuching", "", "penang melaka"], (5, 0, 5), {2}, id="most Cities"),
        pytest.param(["ipoh paddy-walk", "kuching melaka", ""], (6, 6, 0), {1}, id="not cards"),
        pytest.param(["ipoh paddy-walk", "", "ipoh paddy-walk"], (6, 0, 6), {0, 2}, id="shared"),
        pytest.param(["ipoh ipoh", "penang white-coffee", ""], (6, 5, 0), {0}, id="by one"),
        pytest.param(["penang street-art", "", ""], (8, 0, 0), {0}, id="alone"),
        pytest.param(["", "", ""], (0, 0, 0), {0, 1, 2}, id="nobody scored"),
    ],
)
def test_most_points_wins_then_most_cities_and_a_tie_on_both_is_shared(face_up, scores, winners):
    state = start(players=3, deck="postcard", face_up=face_up, only=True)
    assert (game.score(state), game.leaders(state)) == (scores, winners)
    assert game.outcome(play(state, PASS)) == tr.Outcome(frozenset(winners), "deck")
