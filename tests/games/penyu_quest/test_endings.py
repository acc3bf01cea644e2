"""The four endings, the reshuffle, and running out of cards."""

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import (
    CARDS,
    CLAIM_PENANG,
    PASS,
    PENANG_HAND,
    hand,
    hand_of,
    legal,
    play,
    start,
    table,
    turn,
)

each_reshuffling_ending = pytest.mark.parametrize("ending", ["time", "points", "cities"])


def reason(state):
    outcome = game.outcome(state)
    return outcome and outcome.reason


def scarce(first="", ending="time", **position):
    """Few cards in play. Seat 1 could always play its Paddy Walk, so not all is exhausted."""
    return start(first, "paddy-walk", face_up=["", "ipoh"], only=True, ending=ending, **position)


def test_by_default_the_game_ends_with_the_turn_in_which_the_deck_empties():
    state = play(start(PENANG_HAND, deck="postcard postcard", only=True), "draw deck")
    state = play(state, "discard postcard, draw deck")
    assert (table(state).deck_size, reason(state)) == (0, None)
    state = play(state, "discard postcard")
    assert (reason(state), turn(state), legal(state)) == ("deck", (None, "over"), [])


def test_under_the_deck_ending_nothing_is_reshuffled():
    state = play(start(PENANG_HAND, deck="postcard jam", discard="ipoh", only=True), CLAIM_PENANG)
    assert game.outcome(state) == tr.Outcome(frozenset({0}), "deck")
    assert (hand(state, 0), table(state).discard) == (hand_of("jam", 5), ("ipoh",))


def test_under_the_deck_ending_exhaustion_ends_nothing():
    state = start(deck="jam jam", face_up=["kuching"], only=True)
    assert reason(play(state, PASS)) is None


@each_reshuffling_ending
def test_the_normal_discard_is_reshuffled_when_a_card_is_wanted_from_an_empty_deck(ending):
    state = play(scarce(deck="postcard", discard="jam jam", ending=ending), PASS)
    before = table(state)
    assert (before.deck_size, before.reshuffles) == (0, 0)
    assert legal(state) == ["draw deck", "draw discard"]
    after = table(play(state, "draw deck"))
    assert (after.deck_size, after.discard, after.reshuffles) == (2, (), 1)
    assert after.permanent_discard == before.permanent_discard


def test_a_draw_that_just_empties_the_deck_reshuffles_nothing():
    state = play(scarce(PENANG_HAND, deck="postcard jam jam", discard="melaka"), CLAIM_PENANG)
    assert (table(state).deck_size, table(state).discard) == (0, ("melaka",))


def test_a_draw_takes_the_rest_of_the_deck_before_it_reshuffles():
    state = scarce("lucky-draw-winner", deck="postcard melaka", discard="jam jam jam")
    state = play(state, "draw deck, play lucky-draw-winner")
    assert (hand(state, 0), table(state).deck_size) == (hand_of("melaka jam jam", 9), 1)


def test_draw_what_there_is():
    state = scarce("lucky-draw-winner", deck="postcard", discard="jam")
    assert hand(play(state, "draw deck, play lucky-draw-winner"), 0) == hand_of("jam", 7)


def test_an_empty_discard_pile_is_not_reshuffled():
    state = play(scarce("lucky-draw-winner", deck="jam"), "draw deck, play lucky-draw-winner")
    assert (table(state).reshuffles, table(state).hand_sizes) == (0, (6, 6))


@pytest.mark.parametrize(
    ("face_up", "ended"), [("kuching ipoh ipoh", "points"), ("kuching penang melaka", None)]
)
def test_the_points_ending_is_at_15_by_default(face_up, ended):
    state = start(PENANG_HAND, face_up=[face_up], ending="points")
    assert reason(play(state, CLAIM_PENANG)) == ended


@pytest.mark.parametrize(("face_up", "ended"), [("ipoh ipoh", "cities"), ("ipoh paddy-walk", None)])
def test_the_cities_ending_is_at_3_by_default(face_up, ended):
    state = start(PENANG_HAND, face_up=[face_up], ending="cities")
    assert reason(play(state, CLAIM_PENANG)) == ended


@pytest.mark.parametrize(("target", "ended"), [(3, "points"), (4, "points"), (5, None)])
def test_the_points_target_may_be_chosen_and_passed(target, ended):
    state = start(PENANG_HAND, ending="points", target_points=target)
    assert reason(play(state, CLAIM_PENANG)) == ended


def test_a_target_is_checked_only_at_the_end_of_a_turn():
    state = start(f"holiday street-art {PENANG_HAND}", ending="cities", target_cities=1)
    state = play(state, "draw deck, play holiday, claim penang, ride motorbike-100, pay flight-300")
    assert reason(state) is None
    state = play(state, "play street-art")
    assert (reason(state), game.score(state), table(state).hand_sizes) == ("cities", (8, 0), (6, 6))


def test_a_target_met_in_the_setup_ends_the_game_after_the_first_turn():
    state = start(face_up=["", "ipoh melaka"], ending="cities", target_cities=1)
    assert (reason(state), reason(play(state, PASS))) == (None, "cities")


def test_the_seat_that_reaches_the_target_can_still_lose():
    state = start(
        PENANG_HAND, face_up=["melaka", "kuching orangutans"], ending="cities", target_cities=2
    )
    assert game.outcome(play(state, CLAIM_PENANG)) == tr.Outcome(frozenset({1}), "cities")


def test_under_the_time_ending_the_host_stops_the_game_and_the_leaders_win():
    options = game.Options(components=CARDS, ending="time")
    match = tr.Match.start(game, 2, seed=0, options=options, setup=game.Setup(face_up={1: "ipoh"}))
    for _ in range(400):
        match = match.play(match.legal_moves[0])
    assert match.outcome is None
    assert match.stop("time_up").outcome == tr.Outcome(frozenset({1}), "time_up", stopped=True)


@pytest.mark.parametrize("first_player", [0, 1, 2])
def test_rounds_end_the_game_when_play_reaches_the_first_player(first_player):
    state = start(players=3, ending="time", rounds=2, first_player=first_player)
    states = [play(state, PASS * turns) for turns in range(7)]
    assert [table(state).rounds_played for state in states] == [0, 0, 0, 1, 1, 1, 2]
    assert [reason(state) for state in states] == [None] * 6 + ["time"]


@pytest.mark.parametrize(("rounds", "to_move"), [(1, None), (2, 1)])
def test_a_round_also_ends_when_play_skips_the_first_player(rounds, to_move):
    state = start("", "jam", ending="time", rounds=rounds)
    state = play(state, PASS + "draw deck, play jam, target 0")
    assert (table(state).rounds_played, game.to_move(state)) == (1, to_move)


@each_reshuffling_ending
def test_empty_piles_end_the_game_even_if_cards_in_hand_could_score(ending):
    state = play(scarce("salvage", deck="postcard", ending=ending), "draw deck, play salvage")
    assert game.outcome(state) == tr.Outcome(frozenset({1}), "exhausted")


@pytest.mark.parametrize("place", ["deck", "discard", "hand"])
@pytest.mark.parametrize(
    ("cards", "ended"),
    [
        pytest.param("orangutans", None, id="an Experience for some seat"),
        pytest.param("street-art", "exhausted", id="an Experience for no seat"),
        pytest.param("penang motorbike-100 taxi-100 taxi-200", None, id="a City and its price"),
        pytest.param("penang motorbike-100 taxi-200", "exhausted", id="too little money"),
        pytest.param("penang taxi-200 taxi-200 taxi-200", "exhausted", id="no ride"),
        pytest.param("penang motorbike-100 motorbike-300", None, id="the cheaper ride"),
        pytest.param("ipoh melaka flight-300 taxi-100", None, id="one City of two"),
        pytest.param("ipoh penang motorbike-100 motorbike-300", None, id="by its own transport"),
        pytest.param("melaka motorbike-100 motorbike-300", "exhausted", id="by another transport"),
        pytest.param("motorbike-100 flight-300 jam", "exhausted", id="no City"),
    ],
)
def test_the_game_is_exhausted_when_no_card_in_play_can_score(cards, ended, place):
    at = {"deck": "", "discard": "", "hand": "", place: cards}
    state = start(
        "",
        at["hand"],
        deck=f"postcard {at['deck']}",
        discard=at["discard"],
        face_up=["", "kuching"],
        only=True,
        ending="time",
    )
    assert reason(state) is None
    assert reason(play(state, PASS)) == ended


@pytest.mark.parametrize(
    ("costs", "spent", "transport_pays", "ended"),
    [
        ([700], "taxi-500", False, None),
        ([701], "taxi-500", False, "exhausted"),
        ([700, 701], "taxi-500", False, None),
        ([800], "taxi-500", True, None),
        ([801], "taxi-500", True, "exhausted"),
        ([1], "bus-300 bus-50", True, "exhausted"),
    ],
)
def test_exhaustion_allows_one_ride_and_five_money_cards(costs, spent, transport_pays, ended):
    city = game.City(name="Arau", state="perlis", transport="bus", cost=1, points=3)
    cards = game.Components(
        cities=[attrs.evolve(city, id=f"arau-{cost}", cost=cost) for cost in costs],
        travel=[
            game.Travel(transport="bus", value=50),
            game.Travel(transport="bus", value=300),
            game.Travel(transport="taxi", value=100, count=12),
            game.Travel(transport="taxi", value=500),
        ],
    )
    options = game.Options(components=cards, ending="time", transport_pays=transport_pays)
    setup = game.Setup(deck="taxi-100", permanent_discard=spent)
    state = game.new_game(2, seed=0, options=options, setup=setup)
    assert reason(play(state, "draw deck, discard taxi-100")) == ended


def test_exhaustion_yields_to_a_target():
    state = start(PENANG_HAND, deck="postcard", only=True, ending="points", target_points=4)
    assert reason(play(state, CLAIM_PENANG)) == "points"


def test_exhaustion_yields_to_the_last_round():
    state = start("jam", deck="postcard", only=True, ending="time", rounds=1)
    assert reason(play(state, "draw deck, play jam, target 1")) == "time"


@pytest.mark.parametrize("ending", ["deck", "time", "points", "cities"])
def test_players_who_hoard_their_cards_always_have_a_move(ending):
    state = play(scarce(deck="postcard postcard", ending=ending), PASS)
    pile = "discard" if ending == "deck" else "deck"
    state = play(state, f"draw {pile}, discard postcard, " * 50)
    assert legal(state) == ["draw deck", "draw discard"]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize(("ending", "ended"), [("deck", "deck"), ("time", "exhausted")])
def test_the_smallest_deck_allows_one_turn(players, ending, ended):
    cards = game.Components(travel=[game.Travel(transport="bus", value=1, count=6 * players + 1)])
    state = game.new_game(players, seed=0, options=game.Options(components=cards, ending=ending))
    state = play(state, "draw deck, discard bus-1")
    assert game.outcome(state) == tr.Outcome(frozenset(range(players)), ended)
