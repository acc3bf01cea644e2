"""Options, and the other arguments that must suit them."""

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import CARDS, faults, start

ANY_POSITIVE = "must be a whole number from 1 to 1,000,000,000,000,000"
ENTRY_POINTS = [
    game.all_moves,
    lambda players, options: game.new_game(players, seed=0, options=options),
]
each_entry_point = pytest.mark.parametrize("enter", ENTRY_POINTS, ids=["all_moves", "new_game"])


def test_the_defaults():
    assert attrs.asdict(game.Options(), recurse=False) == {
        "ending": "deck",
        "target_points": 15,
        "target_cities": 3,
        "rounds": None,
        "transport_pays": False,
        "doubling": "live",
        "first_player": 0,
        "components": game.STAND_IN,
    }


def test_choices_are_read_in_any_case_and_spacing():
    options = game.Options(ending=" Time", doubling="When Played")
    assert (options.ending, options.doubling) == ("time", "when_played")


def test_printed_options_spell_out_only_a_set_of_ones_own():
    assert repr(game.Options()).endswith("components=STAND_IN)")
    assert repr(game.Options(components=CARDS)).endswith(f"components={CARDS!r})")


@pytest.mark.parametrize(
    ("field", "value", "why"),
    [
        ("ending", "point", '"point" is not one of the choices; did you mean "points"?'),
        ("doubling", 2, '2 is not one of the choices; choose "live" or "when_played"'),
        ("target_points", 0, f"{ANY_POSITIVE}, not 0"),
        ("target_cities", 0, f"{ANY_POSITIVE}, not 0"),
        ("target_cities", True, f"{ANY_POSITIVE}, not true"),
        ("rounds", 0, f"{ANY_POSITIVE}, not 0"),
        ("transport_pays", "false", 'must be true or false, not "false"'),
        ("first_player", -1, "must be a whole number from 0 to 4, not -1"),
        ("first_player", 5, "must be a whole number from 0 to 4, not 5"),
        ("components", {}, "must be Components, not a table"),
    ],
)
def test_a_bad_option_is_named(field, value, why):
    assert faults(game.Options, **{"ending": "time", field: value}) == [f"{field}: {why}"]


@pytest.mark.parametrize("ending", ["deck", "points", "cities"])
def test_rounds_go_only_with_the_time_ending(ending):
    assert faults(game.Options, ending=ending, rounds=3) == ['rounds: goes only with ending="time"']


def test_bad_options_are_reported_together_and_none_is_blamed_for_another():
    found = faults(game.Options, ending="tiem", rounds=3, first_player=9)
    assert [line.partition(":")[0] for line in found] == ["ending", "first_player"]


@pytest.mark.parametrize(
    ("ending", "total", "what"),
    [
        ("cities", 6, "the Cities in the set"),
        # Cities, then the Experiences that can double, then those that cannot.
        ("points", (8 + 6 + 5 + 1) + 2 * (4 + 1) + (6 + 3 + 60), "all the points in the set"),
    ],
)
def test_the_target_in_use_is_within_the_sets_total(ending, total, what):
    field = f"target_{ending}"
    given = {"components": CARDS, "ending": ending}
    assert getattr(game.Options(**given | {field: total}), field) == total
    assert faults(game.Options, **given | {field: total + 1}) == [
        f"{field}: must be at most {total}, {what}"
    ]


def test_a_target_goes_only_with_its_ending():
    assert faults(game.Options, target_points=10, target_cities=2) == [
        'target_points: goes only with ending="points"',
        'target_cities: goes only with ending="cities"',
    ]


@each_entry_point
@pytest.mark.parametrize(("players", "shown"), [(1, 1), (6, 6), ("2", '"2"'), (None, "null")])
def test_bad_players(enter, players, shown):
    assert faults(enter, players, None) == [
        f"players: must be a whole number from 2 to 5, not {shown}"
    ]


@each_entry_point
def test_the_options_must_be_this_games(enter):
    assert faults(enter, 2, tr.GAMES["mythic_quests"].Options()) == [
        "options: must be this game's Options or None, not another game's"
    ]


@each_entry_point
def test_the_options_must_suit_the_players(enter):
    cards = game.Components(travel=[game.Travel(transport="bus", value=1, count=18)])
    assert faults(enter, 3, game.Options(components=cards, first_player=3)) == [
        "options.first_player: must be a whole number from 0 to 2, not 3",
        "options.components: 3 players need 19 cards, not 18",
    ]


@pytest.mark.parametrize("seed", [-1, 2**256, "7", None, True, 1.0])
def test_bad_seeds(seed):
    why = ["seed: must be a whole number from 0 to 2**256 - 1"]
    assert faults(game.new_game, 2, seed=seed) == why
    assert faults(game.determinize, game.view(start(), 0), seed=seed) == why


@pytest.mark.parametrize(("seat", "shown"), [(-1, -1), (3, 3), ("0", '"0"'), (True, "true")])
def test_bad_seats(seat, shown):
    state, why = start(players=3), [f"seat: must be a whole number from 0 to 2, not {shown}"]
    assert faults(game.view, state, seat) == why
    assert faults(game.events, state, game.Draw("deck"), seat) == why
