import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules.core import checks, moves

INFO = tr.Info(name="pairs", title="Pairs", players=range(2, 7, 2))


class Index:
    """An integer in the manner of NumPy's, or with no number an array."""

    def __init__(self, number=None):
        self.number = number

    def __index__(self):
        return self.number


@attrs.frozen
class Options:
    target: int = 5


def complaint(check, *arguments):
    with pytest.raises(tr.SetupError) as caught:
        check(*arguments)
    return str(caught.value)


def test_an_integer_is_anything_with_an_index():
    assert [checks.as_integer(value) for value in (3, Index(4))] == [3, 4]


@pytest.mark.parametrize("value", [True, False, 1.0, "1", None, Index()])
def test_nothing_else_is_an_integer(value):
    assert checks.as_integer(value) is None


def test_a_range_includes_both_its_ends():
    assert [checks.check_number("n", Index(n), 2, 4) for n in (2, 3, 4)] == [2, 3, 4]
    assert checks.check_number("n", 10**15, 0) == 10**15
    assert checks.check_number("n", 10**99, 0, None) == 10**99


@pytest.mark.parametrize(
    ("arguments", "allowed"),
    [
        ((999, 1000, 2000), "from 1,000 to 2,000, not 999"),
        ((5, 2, 4), "from 2 to 4, not 5"),
        ((True, 0, 1), "from 0 to 1, not true"),
        ((1, 1000, None), "of 1,000 or more, not 1"),
        ((10**15 + 1, 0), "from 0 to 1,000,000,000,000,000, not 1000000000000001"),
    ],
)
def test_a_bad_number_is_told_the_range(arguments, allowed):
    assert complaint(checks.check_number, "n", *arguments) == f"n: must be a whole number {allowed}"


def test_players_must_be_a_count_that_the_game_allows():
    assert [tr.check_players(INFO, n) for n in (2, Index(4), 6)] == [2, 4, 6]
    assert [complaint(tr.check_players, INFO, n) for n in (1, 3, 7)] == [
        "players: must be a whole number from 2 to 6, not 1",
        "players: must be one of [2, 4, 6], not 3",
        "players: must be a whole number from 2 to 6, not 7",
    ]


def test_a_seed_has_256_bits():
    assert [tr.check_seed(n) for n in (0, Index(7), 2**256 - 1)] == [0, 7, 2**256 - 1]


@pytest.mark.parametrize("seed", [-1, 2**256, "12345", True, None])
def test_a_bad_seed_is_not_repeated(seed):
    assert complaint(tr.check_seed, seed) == "seed: must be a whole number from 0 to 2**256 - 1"


def test_a_seat_is_at_the_table_or_is_a_spectator():
    assert [tr.check_seat(seat, 3) for seat in (None, 0, 2)] == [None, 0, 2]
    for seat in (-1, 3):
        why = f"seat: must be a whole number from 0 to 2, not {seat}"
        assert complaint(tr.check_seat, seat, 3) == why


def test_options_are_the_games_own_or_the_default():
    assert checks.given_or_default("options", None, Options) == Options(5)
    assert checks.given_or_default("options", Options(6), Options) == Options(6)
    why = "options: must be this game's Options or None, not a table"
    assert complaint(checks.given_or_default, "options", {}, Options) == why


def test_the_name_of_a_game_is_not_a_game():
    checks.check_game_object(tr.GAMES["quest_kids"])
    why = 'game: must be a game, such as one of tr.GAMES.values(), not "quest_kids"'
    assert complaint(checks.check_game_object, "quest_kids") == why


def test_a_move_holds_any_number_of_up_to_fifteen_digits():
    for number in (0, 10**15 - 1, 1 - 10**15):
        assert moves.whole_number(Index(number)) == number


def test_a_move_holds_an_id_in_its_regular_spelling():
    assert moves.piece_id(" Kuala  Lumpur") == "kuala-lumpur"


@pytest.mark.parametrize(
    ("convert", "value", "form"),
    [
        (moves.whole_number, 10**15, "a whole number"),
        (moves.whole_number, -(10**15), "a whole number"),
        (moves.whole_number, "3", "a whole number"),
        (moves.piece_id, "?", "an id of letters, digits and hyphens"),
    ],
)
def test_a_move_holds_nothing_that_could_not_be_read_back(convert, value, form):
    with pytest.raises(tr.NotationError) as caught:
        convert(value)
    assert (caught.value.text, caught.value.forms) == (str(value), (form,))


@pytest.mark.parametrize("game", tr.GAMES.values(), ids=tr.GAMES)
def test_recall_is_never_turned_on_by_text(game):
    with pytest.raises(tr.SetupError) as caught:
        tr.Match.start(game, 2, seed=1).view(0, recall="false")
    assert str(caught.value) == 'recall: must be true or false, not "false"'
