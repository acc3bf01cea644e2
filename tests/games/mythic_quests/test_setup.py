"""Options and setups, and bad arguments of every kind."""

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests as game
from tabletop_rules.games.mythic_quests import Card, Options, Setup
from tests.games.mythic_quests.positions import hands_of, position, table
from tests.helpers import play

MOST = "1,000,000,000,000,000"
NO_CARD = 'Cannot read "ZZ". Write one of: 2C, 10H, KS, ally, dragon, treasure.'
NO_OPTIONS = "options: must be this game's Options or None, not a table"


def faults(function, *arguments, **keywords):
    """The lines of the `SetupError` that a call raises."""
    with pytest.raises(tr.SetupError) as caught:
        function(*arguments, **keywords)
    lines = str(caught.value).splitlines()
    assert lines[0] == f"{caught.value.field}: {caught.value.allowed}"
    return lines


def out_of_range(field, low, high, given):
    return f"{field}: must be a whole number from {low} to {high}, not {given}"


def test_the_games_name_players_and_revision():
    assert attrs.astuple(game.INFO) == ("mythic_quests", "Mythic Quests", range(2, 9), 1)


def test_the_default_options_follow_the_long_text():
    assert attrs.asdict(table(game.new_game(2, seed=0)).options) == {
        "target": 500,
        "first_fate": None,
        "dragon": "cannot_win",
        "treasure": "same_challenge",
        "ally_ace": True,
        "ally_tie": "first_played",
        "treasure_needs_boast": False,
        "threat": "reset",
        "hand_size": None,
        "gold_a_win": 10,
        "exact_bonus": 20,
        "treasure_gold": 50,
        "threat_limit": 10,
        "threat_penalty": 100,
        "shortfall_penalty": 0,
    }


def test_the_short_text_differs_in_the_three_jokers():
    assert Options(dragon="wins", treasure="next_challenge", ally_ace=False) == game.SHORT_TEXT


def test_choices_are_read_in_any_case_and_spacing():
    typed = Options(dragon=" WINS", treasure="Next Challenge", ally_tie="real-card", threat="Reset")
    assert typed == Options(dragon="wins", treasure="next_challenge", ally_tie="real_card")


def test_numbers_may_lie_at_their_limits():
    low, high = Options(target=1, first_fate=0, hand_size=1), Options(first_fate=7, hand_size=27)
    assert (low.target, low.first_fate, low.hand_size) == (1, 0, 1)
    assert (high.first_fate, high.hand_size) == (7, 27)


def test_numbers_of_another_integer_type_become_plain():
    class Two:
        def __index__(self):
            return 2

    plain = Options(target=2, first_fate=2, hand_size=2)
    assert Options(target=Two(), first_fate=Two(), hand_size=Two()) == plain
    assert game.new_game(Two(), seed=Two()) == game.new_game(2, seed=2)
    assert game.view(game.new_game(3, seed=0), Two()).seat == 2


@pytest.mark.parametrize(
    ("field", "value", "why"),
    [
        ("target", 0, f"must be a whole number from 1 to {MOST}, not 0"),
        ("target", "200", f'must be a whole number from 1 to {MOST}, not "200"'),
        ("first_fate", -1, "must be a whole number from 0 to 7, not -1"),
        ("first_fate", 8, "must be a whole number from 0 to 7, not 8"),
        ("hand_size", 0, "must be a whole number from 1 to 27, not 0"),
        ("hand_size", True, "must be a whole number from 1 to 27, not true"),
        ("ally_ace", "false", 'must be true or false, not "false"'),
        ("treasure_needs_boast", 1, "must be true or false, not 1"),
    ],
)
def test_a_bad_option_is_named(field, value, why):
    assert faults(Options, **{field: value}) == [f"{field}: {why}"]


@pytest.mark.parametrize(
    ("field", "value", "hint"),
    [
        ("dragon", "win", '"wins"'),
        ("treasure", 1, '"same_challenge" or "next_challenge"'),
        ("ally_tie", "x", '"first_played", "real_card" or "ally"'),
        ("threat", None, '"reset" or "carry_over"'),
    ],
)
def test_a_bad_choice_is_answered_with_good_ones(field, value, hint):
    (fault,) = faults(Options, **{field: value})
    assert fault.startswith(f"{field}: ")
    assert hint in fault


@pytest.mark.parametrize("call", [game.all_moves, lambda n, o: game.new_game(n, seed=0, options=o)])
def test_players_and_options_must_suit_each_other(call):
    for players, given in [(1, "1"), (9, "9"), ("4", '"4"'), (4.0, "4.0"), (None, "null")]:
        assert faults(call, players, None) == [out_of_range("players", 2, 8, given)]
    assert faults(call, 4, {"target": 200}) == [NO_OPTIONS]
    assert faults(call, 4, Options(first_fate=4, hand_size=14)) == [
        out_of_range("options.first_fate", 0, 3, 4),
        out_of_range("options.hand_size", 1, 13, 14),
    ]


@pytest.mark.parametrize("seed", [-1, 2**256, "7", 7.0, True, None])
def test_a_bad_seed_is_refused_without_being_repeated(seed):
    expected = ["seed: must be a whole number from 0 to 2**256 - 1"]
    assert faults(game.new_game, 2, seed=seed) == expected
    assert faults(game.determinize, table(game.new_game(2, seed=0)), seed=seed) == expected


@pytest.mark.parametrize(("seat", "given"), [(-1, "-1"), (2, "2"), ("0", '"0"'), (True, "true")])
def test_a_seat_must_be_at_the_table(seat, given):
    state, expected = position("2C / 3C"), [out_of_range("seat", 0, 1, given)]
    assert faults(game.view, state, seat) == expected
    assert faults(game.events, state, game.Play("2C"), seat) == expected


def test_a_setup_takes_cards_as_text_lists_or_cards():
    expected = ((Card("2C"), game.ALLY), (), (Card("10H"),))
    assert Setup(hands=["2c, ALLY", "", "th"]).hands == expected
    assert Setup(hands={0: ["2C", game.ALLY], 2: (Card("10H"),)}).hands == expected


def test_seats_that_a_setup_leaves_out_start_with_nothing():
    setup = Setup(gold={1: -50}, threat={2: 9})
    seen = table(game.new_game(4, seed=0, setup=setup))
    assert (seen.scores, seen.threat) == ((0, -50, 0, 0), (0, 0, 9, 0))
    assert game.new_game(4, seed=0, setup=Setup()) == game.new_game(4, seed=0)


def test_the_seed_fills_out_short_hands_from_the_other_cards():
    state = game.new_game(5, seed=4, setup=Setup(hands={1: "dragon AS", 3: "2C"}))
    hands = hands_of(play(game, state, "trump C"))
    assert {"dragon", "AS"} < set(hands[1])
    assert "2C" in hands[3]
    assert [len(hand) for hand in hands] == [11] * 5
    assert len({card for hand in hands for card in hand}) == 55


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"hands": "2C 3C"}, 'hands: must be a list, not "2C 3C"'),
        ({"hands": [7]}, "hands[0]: must be a list, not 7"),
        ({"hands": ["2C", "3C ZZ"]}, f"hands[1][1]: {NO_CARD}"),
        ({"hands": ["2C KS", "ks"]}, 'hands[1][0]: "KS" is already at hands[0][1]'),
        ({"hands": ["2C " * 56]}, "hands[0]: must have at most 55 entries"),
        ({"hands": {"0": "2C"}}, 'hands: must have seat numbers as keys, not "0"'),
        ({"gold": 100}, "gold: must be a list, not 100"),
        ({"gold": [0, 1.5]}, out_of_range("gold[1]", f"-{MOST}", MOST, 1.5)),
        ({"threat": [-1]}, out_of_range("threat[0]", 0, MOST, -1)),
    ],
)
def test_a_bad_setup_is_named(given, fault):
    assert faults(Setup, **given) == [fault]


def test_a_setup_that_does_not_fit_the_table_reports_all_its_faults():
    setup = Setup(hands=["2C 3C", "4C 5C 6C", "7C"], gold={3: 1}, threat=[0, 0, 0])
    assert faults(game.new_game, 2, seed=0, options=Options(hand_size=2), setup=setup) == [
        "setup.hands: names seat 2, but the seats are 0 to 1",
        "setup.gold: names seat 3, but the seats are 0 to 1",
        "setup.threat: names seat 2, but the seats are 0 to 1",
        "setup.hands[1]: has 3 cards; a hand is 2",
    ]


def test_a_setup_must_be_this_games():
    expected = ["setup: must be this game's Setup or None, not a table"]
    assert faults(game.new_game, 2, seed=0, setup={"gold": [1]}) == expected


def test_quest_payout_names_each_bad_argument():
    assert faults(game.quest_payout, -1, "2", threat=-1, treasure=50) == [
        out_of_range("boast", 0, MOST, -1),
        out_of_range("wins", 0, MOST, '"2"'),
        out_of_range("threat", 0, MOST, -1),
        "treasure: must be true or false, not 50",
    ]
    assert faults(game.quest_payout, 1, 1, options={}) == [NO_OPTIONS]


NOT_FOR_THE_ALLY = "declared: must be a card that the Ally may stand for"


@pytest.mark.parametrize(
    ("cards", "trump", "more", "fault"),
    [
        ("2C ZZ", "S", {}, f"cards[1]: {NO_CARD}"),
        ("2C 3C 2c", "S", {}, 'cards[2]: "2C" is already at cards[0]'),
        (None, "S", {}, "cards: must be a list, not null"),
        (
            "2C",
            "X",
            {},
            'trump: Cannot read "X". Write one of: C (Orcs), D (Dwarves), H (Elves), S (Undead).',
        ),
        ("2C", "S", {"options": {}}, NO_OPTIONS),
        ("2C ally", "S", {}, NOT_FOR_THE_ALLY),
        ("2C ally", "S", {"declared": "dragon"}, NOT_FOR_THE_ALLY),
        ("2C ally", "S", {"declared": "AC", "options": game.SHORT_TEXT}, NOT_FOR_THE_ALLY),
        ("2C ally", "S", {"declared": "ZZ"}, f"declared: {NO_CARD}"),
    ],
)
def test_challenge_winner_names_a_bad_argument(cards, trump, more, fault):
    assert faults(game.challenge_winner, cards, trump, **more) == [fault]
