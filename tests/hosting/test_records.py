"""A match as text: it round-trips, can be written by hand, and survives being pasted."""

import json
import pickle
import textwrap
from types import SimpleNamespace

import attrs
import pytest
from hypothesis import given, settings, strategies as st

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import testing
from tabletop_rules.games import mythic_quests as mythic, penyu_quest as penyu, quest_kids as kids
from tests.helpers import each_game, play_at_random, sweep
from tests.hosting.samples import FIXTURES, custom, data_error, story
from tests.testing import pig, salvage

RECORDS = FIXTURES / "records"
RESULTS = json.loads((RECORDS / "outcomes.json").read_bytes())
OPENING = """\
Game: Mythic Quests
Players: Ann, Bo
Options: hand_size=2, first_fate=1, target=30

shuffle: AH 2C KH 9S
Bo: trump undead
Ann: boast 1    # Bold.
"""
WHOLE = OPENING + "Bo: boast 0\nAnn: AH\nBo: KH\nAnn: 2C\nBo: 9S\n"


def parsed(text, **more):
    return tr.Record.parse(text, seed=5, **more)


def own_pig(**members):
    return SimpleNamespace(**vars(pig) | members | {"INFO": attrs.evolve(pig.INFO, name="mine")})


def by_hand(game):
    return parsed((RECORDS / f"{game.INFO.name}_by_hand.txt").read_bytes()).match


def assert_round_trip(record):
    text = str(record)
    again = parsed(text, game=record.match.game)
    assert story(again.match) == story(record.match)
    assert (again.names, again.notes) == (record.names, record.notes)
    return text


def test_a_record_written_by_hand():
    record = parsed(OPENING)
    assert (record.names, record.notes) == (("Ann", "Bo"), {2: "Bold."})
    assert record.match.moves == (mythic.Trump("S"), mythic.Boast(1))
    assert record.match.options == mythic.Options(hand_size=2, first_fate=1, target=30)
    assert record.match.view(1).hand == (mythic.Card("KH"), mythic.Card("9S"))


def test_players_and_results_as_people_write_them():
    record = parsed(WHOLE.replace("Ann, Bo", "Ann and Bo") + "Result: Ann won (30g - 0g).")
    assert (record.names, record.match.outcome.winners) == (("Ann", "Bo"), {0})
    assert not parsed(OPENING + "Stop: rain (Ann, Bo)\nResult: void").match.outcome.winners


@pytest.mark.parametrize("result", ["draw", "Tie (0, 0)", "Ann and Bo share the win"])
def test_a_shared_win_as_people_write_it(result):
    assert parsed(f"{OPENING}Stop: time_up\nResult: {result}").match.outcome.winners == {0, 1}


def test_a_shuffle_by_place_counts_from_the_order_before_it():
    match = parsed(OPENING.replace("shuffle: AH 2C KH 9S", "shuffle by place: 0 12, 1 54")).match
    assert [" ".join(map(str, match.view(seat).hand)) for seat in (0, 1)] == [
        "2C AC",
        "3C treasure",
    ]


def test_items_that_their_text_cannot_tell_apart_are_written_by_place():
    def new_game(players, *, seed, **start):
        tr.shuffled(["a", "A", "b"], seed, 10**6)
        return pig.new_game(players, seed=seed, **start)

    match = tr.Match.start(own_pig(new_game=new_game), 2, seed=1, chance=[["b", "A", "a"]])
    assert "\nshuffle by place: 2 1 0\n" in assert_round_trip(tr.Record(match))


def test_a_quest_by_the_rule_summary():
    match = by_hand(mythic)
    assert match.view(None).scores == (2 * 10 + 20 + 50, 10 + 20)


def test_the_example_of_play_in_penyu_quest():
    view = by_hand(penyu).view(None)
    assert view.face_up == (("penang", "perak-cave-temple"), ())
    assert view.permanent_discard == ("motorbike-100", "taxi-200", "taxi-100", "lucky-draw-winner")
    assert (view.discard, view.hand_sizes) == (("ipoh", "arau", "tumpat"), (6, 6))


def test_the_examples_of_erik_and_mason():
    match = by_hand(kids)
    before, after = match.undo(2).view(None), match.view(None)
    assert before.holdings[0].tokens == ("mason-map", "juno-map")
    assert (before.token_stars[0], after.token_stars[0]) == ((1, 1), (2, 1))


@pytest.mark.parametrize("name", RESULTS)
def test_a_stored_record_opens_with_its_scores(name):
    """Never write these files again: they stand for the records that people keep."""
    record = parsed((RECORDS / name).read_bytes())
    match = record.match
    assert RESULTS[name] == {
        "names": record.names and list(record.names),
        "notes": tr.to_data(dict(record.notes)),
        "scores": list(match.view(None).scores),
        "ranks": list(match.ranks),
        "move_count": match.move_count,
        "outcome": tr.to_data(match.outcome),
    }


def test_the_text_has_only_what_differs_from_the_defaults_and_no_seed():
    options = mythic.Options(hand_size=2, first_fate=1, target=30)
    match = tr.Match.start(mythic, 2, seed=987654321, options=options)
    match = match.play("trump S", chance=["AH 2C KH 9S"]).play("boast 1")
    lines = str(tr.Record(match, ["Ann", "Bo"], {2: "Bold."})).splitlines()
    assert lines.pop(5).startswith("shuffle: AH 2C KH 9S ")
    assert lines == [
        "Game: Mythic Quests",
        "Revision: 1",
        "Players: Ann, Bo",
        "Options: target=30, first_fate=1, hand_size=2",
        "",
        "Bo: trump S",
        "Ann: boast 1  # Bold.",
    ]


@each_game
def test_an_owners_cards_a_setup_a_forfeit_and_a_stop_round_trip(game):
    match = play_at_random(custom(game).forfeit(1), 8).stop("时间到 #1", losers=[2])
    assert "Seed" not in assert_round_trip(tr.Record(match, ["Ann", None, "Ёж"], {0: "Hm", 8: "!"}))


@pytest.mark.parametrize("game", [*tr.GAMES.values(), low_tide, salvage, pig])
def test_any_match_round_trips(game):
    @settings(max_examples=sweep(6, deep=200))
    @given(testing.matches(game, max_moves=40))
    def check(match):
        assert "Seed" not in assert_round_trip(tr.Record(match))

    check()


AWKWARD = ["Game", "roll", "Seat 1", "3", "a, b", "A: B", "#1", '"Al"', " x ", "ann", "Ann", "wins"]
TEXTS = st.sampled_from([*AWKWARD, "Bo and Cy", "Bo (2)", "a\nb", "\\n"]) | st.text(min_size=1)


@settings(max_examples=sweep(40, deep=2000))
@given(st.lists(TEXTS, min_size=2, max_size=2), TEXTS, TEXTS)
def test_any_names_and_comments_round_trip(names, first, later):
    match = play_at_random(tr.Match.start(low_tide, 2, seed=1), 3).stop("resigned", [0])
    assert_round_trip(tr.Record(match, names, {0: first, 2: later}))


def test_a_game_that_draws_where_no_host_can_see_keeps_its_seed_and_says_why():
    def view(state, seat, *, recall=False):
        return attrs.evolve(pig.view(state, seat), rolls=tr.roll(100, state.seed, 10**6))

    match = play_at_random(tr.Match.start(own_pig(view=view), 2, seed=8), 5)
    assert "Seed: 8 (this game has chance that" in assert_round_trip(tr.Record(match))


def test_the_seed_decides_only_what_the_text_leaves_out():
    one, other = (tr.Record.parse(WHOLE.replace("30", "99"), seed=n).match for n in (1, 2))
    assert one.view(0) == other.view(0)
    assert one.play("trump H").view(0).hand != other.play("trump H").view(0).hand


PASTED = {
    "windows": lambda text: text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "indented": lambda text: "\n \n" + text.replace("\n", " \t\n\n\t  "),
    "upper case": str.upper,
    "lower case": str.lower,
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "wide spaces": lambda text: text.replace(" ", "  "),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
}


@pytest.mark.parametrize("paste", PASTED.values(), ids=PASTED)
@pytest.mark.parametrize("name", ["mythic_quests_by_hand.txt", "penyu_quest_stopped.txt"])
def test_a_pasted_record_reads_the_same(name, paste):
    text = (RECORDS / name).read_text(encoding="utf-8")
    clean, pasted = parsed(text).match, parsed(paste(text)).match
    assert (pasted.moves, pasted.chance, pasted.ranks) == (clean.moves, clean.chance, clean.ranks)


@pytest.mark.parametrize(
    ("text", "line", "why", "moves"),
    [
        (OPENING + "Bo: boast 0\nAnn: AH\nBo: 9S", 10, "must_follow_kingdom: You hold Elves", 4),
        (OPENING + "Ann: boast 0", 8, "not_your_turn: It is not your turn: Bo", 2),
        (OPENING + "Cy: boast 0", 8, 'the players are "Ann" and "Bo"', 2),
        (OPENING + "Bo: dance", 8, 'Cannot read "dance"', 2),
        (OPENING + "boast 0", 8, "needs a colon", 2),
        (OPENING + "roll: 3\nBo: boast 0", 8, "no roll happens after this line", 2),
        (OPENING + "Stop: Bo resigns", 8, '"Stop: resigned (Ann)"', 2),
        (OPENING + "shuffle: 3D\nBo: boast 0\nAnn: 3D", 10, "since line 8", 3),
        (OPENING + "Result: Ann wins", 8, "do not end the game", 2),
        (OPENING + "Options: target=9", 8, "given twice", 2),
        (WHOLE + "Result: Bo wins", 13, "another result (30, 0)", 7),
        (WHOLE + "Result: Ann wins (30, 20)", 13, "another result (30, 0)", 7),
        (WHOLE + "Result: draw", 13, "another result (30, 0)", 7),
        (WHOLE + "Ann: trump H", 13, "game_over", 7),
        (OPENING.replace("2C", "AH"), 5, '"AH" is named too often', 0),
        (OPENING.replace("target", "tarket"), 3, 'did you mean "target"', None),
        (OPENING.replace("target", "Hand Size"), 3, 'gives "hand_size" twice', None),
        (OPENING.replace("1, target", "1 target"), 3, "a missing comma", None),
        (OPENING.replace("shuffle: AH 2C", "shuffle by place: 1 1 #"), 5, "different places", 0),
        (OPENING.replace("=2", "=99"), 3, "hand_size", None),
        (OPENING.replace("Ann, Bo", "Ann"), 2, "from 2 to 8", None),
        (OPENING.replace("Mythic Quests", "Chess"), 1, "pass game=", None),
        ("", 1, '"Game: ..."', None),
    ],
)
def test_a_fault_names_its_line_and_rule_and_carries_the_match_so_far(text, line, why, moves):
    error = pickle.loads(pickle.dumps(data_error(parsed, text)))
    assert (error.line, error.where) == (line, f"line {line}")
    assert why in error.why
    assert (error.match and error.match.move_count) == moves


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: OPENING.ljust(10_000_001), "at most 10,000,000 characters"),
        (lambda: OPENING + "Bo: x\n" * 200_000, "at most 200,000 moves"),
        (lambda: OPENING.replace("30", "[" * 40 + "]" * 40), "32 levels"),
        (lambda: OPENING.replace("30", "[" * 200_000), "32 levels"),
        (lambda: OPENING.replace("30", "[" + "1," * 100_000 + "1]"), "100,000 values"),
        (lambda: b"Game: \xff\xff\xff", "not UTF-8"),
    ],
)
def test_a_record_has_the_limits_of_a_save(make, why):
    assert why in str(data_error(parsed, make()))


def test_a_server_can_refuse_a_long_record():
    assert "at most 6 moves" in str(data_error(parsed, WHOLE, max_moves=6))


def test_ten_times_the_moves_ask_the_game_at_most_ten_times_as_often():
    calls = []

    def apply(state, move):
        calls.append(move)
        return pig.apply(state, move)

    def cost(moves):
        game = own_pig(apply=apply)
        start = tr.Match.start(game, 2, seed=1, options=pig.Options(goal=10**6))
        record = tr.Record(play_at_random(start, moves))
        calls.clear()
        parsed(str(record), game=game)
        return len(calls)

    assert cost(2000) < 10 * cost(200)


def test_a_record_prints_no_secret_unless_its_text_is_asked_for():
    record = parsed(OPENING)
    assert "AH" not in repr([record])
    assert pickle.loads(pickle.dumps(record)) == record


def test_an_outside_game_must_be_passed():
    text = str(tr.Record(tr.Match.start(low_tide, 2, seed=1)))
    assert "pass game=" in data_error(parsed, text).why
    assert "not" in data_error(parsed, OPENING, game=low_tide).why


@each_game
@pytest.mark.parametrize("width", [72, 78])
def test_a_record_survives_mail_that_wraps_its_long_lines(game, width):
    match = play_at_random(tr.Match.start(game, 2, seed=5), 12)
    lines = str(tr.Record(match)).splitlines()
    wrapped = [textwrap.fill(line, width, break_on_hyphens=False) for line in lines]
    assert wrapped != lines
    assert parsed("\n".join(wrapped)).match == match
