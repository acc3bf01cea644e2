import json
import os
import subprocess
import sys
import types

import attrs
import pytest

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids
from tests.helpers import ROOT, each_game, play_at_random
from tests.hosting.samples import FIXTURES, SEED, custom, data_error, recorded, renamed, steps

RESULTS = {
    name: result
    for path in sorted(FIXTURES.rglob("results.json"))
    for name, result in json.loads(path.read_bytes()).items()
}
MATCH = custom(mythic_quests).play("trump H").play("boast 1")
TEXT = tr.dumps(MATCH)
SAVE = json.loads(TEXT)
FIRST = json.loads((FIXTURES / "mythic_quests_unfinished.json").read_bytes())
HOUSE_RULES = [name for name in SAVE["options"] if name not in FIRST["options"]]
BAD_SEED = "seed: must be text that holds a whole number from 0 to 2**256 - 1"
TOO_LONG = "a stored game may have at most 10,000,000 characters"


def edited(**changes):
    return json.dumps({**SAVE, **changes})


def test_the_format_is_pinned():
    assert list(json.loads(tr.dumps(MATCH.stop("time_up", [2, 0]))).items()) == [
        ("format", 3),
        ("game", "mythic_quests"),
        ("revision", 1),
        ("players", 3),
        ("options", tr.to_data(MATCH.options)),
        ("setup", {"hands": [[], ["ally", "dragon"]], "gold": [-10, 20], "threat": [4]}),
        ("added_keys", [f"options.{name}" for name in HOUSE_RULES]),
        ("seed", str(SEED)),
        ("moves", ["trump H", "boast 1"]),
        ("chance", {}),
        ("forfeits", []),
        ("stop", "time_up"),
        ("losers", [0, 2]),
    ]


@pytest.mark.parametrize("game", [penyu_quest, quest_kids])
def test_the_default_components_are_written_out(game):
    save = json.loads(tr.dumps(tr.Match.start(game, 2, seed=1)))
    assert tr.from_data(game.Components, save["options"]["components"]) == game.STAND_IN


@pytest.mark.parametrize("name", RESULTS)
def test_a_released_save_loads_with_its_scores(name):
    """Never write these files again: they stand for the saves that people keep."""
    match = recorded(name)
    assert RESULTS[name] == {
        "scores": list(match.game.score(match.state)),
        "move_count": match.move_count,
        "to_move": match.to_move,
        "outcome": tr.to_data(match.outcome),
    }


@each_game
def test_saving_at_every_move_changes_nothing(game):
    whole = play_at_random(custom(game), 150)
    assert whole.outcome
    resumed = custom(game)
    for move, unbroken in zip(whole.moves, steps(whole)[1:], strict=True):
        resumed = tr.loads(tr.dumps(resumed)).play(move)
        assert (resumed, resumed.state) == (unbroken, unbroken.state)
    assert tr.loads(tr.dumps(resumed)).outcome == whole.outcome


def test_a_stop_is_saved():
    assert tr.loads(tr.dumps(MATCH.stop("时间到"))).outcome == MATCH.stop("时间到").outcome


@each_game
@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-16-le"])
def test_a_save_from_a_windows_editor_reads_the_same(game, encoding):
    match = play_at_random(custom(game), 10)
    text = json.dumps(json.loads(tr.dumps(match)), ensure_ascii=False, indent="\t", sort_keys=True)
    text = "\ufeff" + text.replace("\n", "\r\n") + "\r\n"
    assert tr.loads(text.encode(encoding) if encoding else text) == match


def test_case_and_spacing_are_forgiven():
    text = edited(game="Mythic Quests", moves=[" TRUMP  h", "Boast 1 "], seed=f" {SEED} ")
    assert tr.loads(text) == MATCH


def test_a_game_of_ones_own_loads_when_it_is_passed():
    mine = renamed(mythic_quests, name="mine")
    text = tr.dumps(tr.Match.start(mine, 2, seed=1))
    assert tr.loads(text, game=mine).game is mine
    assert data_error(tr.loads, text).why.endswith("(for a game of your own, pass game=)")
    assert str(data_error(tr.loads, TEXT, game=mine)) == 'game: is "mythic_quests", not "mine"'


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (
            {"format": 4, "new": 1},
            "format: is 4, and this release reads 1 to 3; upgrade tabletop_rules",
        ),
        ({"losers": [1]}, "losers: must be empty, since the match was not stopped"),
        ({"stop": "left", "losers": [3]}, "losers[0]: must be a whole number from 0 to 2, not 3"),
        ({"chance": {"3": [1]}}, "chance: must have move counts from 0 to 2 as its keys"),
        ({"chance": {"2": [1]}}, "chance.2: is left over: chance decided nothing here"),
        (
            {"forfeits": [0, 1]},
            "forfeits: must be different seats, and leave two or more to play on",
        ),
        ({"format": True}, "format: must be a whole number, not true"),
        ({"revision": 2}, "revision: is 2, and these rules are revision 1"),
        ({"players": 10**12}, "players: must be a whole number from 2 to 8, not 1000000000000"),
        ({"players": 2}, "options.first_fate: must be a whole number from 0 to 1, not 2"),
        ({"mooves": []}, 'mooves: "mooves" is not a key; did you mean "moves"?'),
        ({"options": None}, "options: must be a table, not null"),
        ({"setup": {"hands": [], "gold": []}}, "setup.threat: is missing"),
        ({"seed": 12345}, BAD_SEED),
        ({"seed": "12345x"}, BAD_SEED),
        ({"seed": "1" * 5000}, BAD_SEED),
        ({"seed": str(2**256)}, "seed: must be a whole number from 0 to 2**256 - 1"),
        ({"moves": ["trump H", 1]}, "moves[1]: must be text, not 1"),
        ({"stop": ""}, 'stop: must be text of 1 to 200 characters, not ""'),
    ],
)
def test_a_bad_field_is_told_where_and_why(changes, message):
    assert str(data_error(tr.loads, edited(**changes))) == message


@pytest.mark.parametrize("key", SAVE)
def test_every_field_is_needed(key):
    text = json.dumps({name: value for name, value in SAVE.items() if name != key})
    assert str(data_error(tr.loads, text)) == f"{key}: is missing"


def test_a_lost_field_of_a_card_is_not_filled_in_from_its_default():
    save = json.loads(tr.dumps(custom(penyu_quest)))
    del save["options"]["components"]["cities"][1]["count"]
    error = data_error(tr.loads, json.dumps(save))
    assert str(error) == "options.components.cities[1].count: is missing"


def test_an_illegal_move_is_named_with_its_rule():
    with pytest.raises(tr.IllegalMoveError) as rule:
        MATCH.play("boast 4")
    error = data_error(tr.loads, edited(moves=[*SAVE["moves"], "boast 4"]))
    assert str(error) == f'moves[2]: "boast 4" breaks the rule {rule.value.code}: {rule.value}'


def test_an_unreadable_move_is_named():
    error = data_error(tr.loads, edited(moves=["trump H", "bost 1"]))
    assert str(error).startswith('moves[1]: Cannot read "bost 1". Write one of: ')


def test_a_finished_game_cannot_also_be_stopped():
    text = tr.dumps(recorded("mythic_quests_finished")).replace('"stop": null', '"stop": "late"')
    assert data_error(tr.loads, text).where == "stop"


def test_a_save_cut_short_anywhere_is_refused():
    for length in range(len(TEXT.rstrip())):
        error = data_error(tr.loads, TEXT[:length])
        assert error.where.startswith(f"line {TEXT.count(chr(10), 0, length) + 1}, column ")
        assert error.why.startswith("is not JSON, or is cut short")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: SAVE, "a stored game is text, not a table"),
        (lambda: "[]", "must be a table, not a list"),
        (lambda: b'{"\xe9": 1}', "byte 2: is not UTF-8"),
        (lambda: "1" * 5000, "holds a number with too many digits"),
        (
            lambda: edited(setup=json.loads("[" * 40 + "]" * 40)),
            "setup: is nested more than 32 levels deep",
        ),
        (lambda: "[" * 200_000, "is nested more than 32 levels deep"),
        (lambda: TEXT.ljust(10_000_001), TOO_LONG),
        (lambda: TEXT.ljust(10_000_001).encode(), TOO_LONG),
        (lambda: bytes(50_000_000), TOO_LONG),
        (
            lambda: edited(moves=["end"] * 200_001),
            "moves: a stored game may have at most 200,000 moves",
        ),
        (lambda: edited(setup=[0] * 100_000), "setup: has more than 100,000 values"),
    ],
)
def test_what_is_no_save_or_is_past_a_limit_is_refused(make, message):
    assert str(data_error(tr.loads, make())) == message


@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-16-be", "utf-32-le"])
def test_a_save_of_the_greatest_length_opens_with_a_byte_order_mark(encoding):
    text = "\ufeff" + TEXT.ljust(10_000_000)
    assert tr.loads(text.encode(encoding) if encoding else text) == MATCH


def test_a_server_can_refuse_a_long_save_before_it_is_played():
    assert tr.loads(TEXT, max_moves=2) == MATCH
    error = data_error(tr.loads, edited(moves=["no move"] * 3), max_moves=2)
    assert str(error) == "moves: a stored game may have at most 2 moves"


def test_whole_numbers_may_be_written_with_a_point():
    assert tr.loads(edited(format=2.0, revision=1.0, players=3.0)) == MATCH


def test_the_stock_cards_are_not_taken_on_trust():
    save = json.loads(tr.dumps(tr.Match.start(penyu_quest, 2, seed=1)))
    save["options"]["components"]["cities"][0]["count"] = True
    assert data_error(tr.loads, json.dumps(save)).where == "options.components.cities[0].count"


def test_the_largest_sets_can_be_saved():
    def text(number):
        return f"{number}".ljust(200, ",")

    heroes = [quest_kids.Hero(name=text(n), id=text(n), stars=1) for n in range(2)]
    tokens = [
        quest_kids.Token(id=text(n), item=text(n), hero=text(0), stars=1, hero_stars=1)
        for n in range(2, 2002)
    ]
    cities = [
        penyu_quest.City(name=text(n), state="perak", transport="bus", cost=1, points=1)
        for n in range(100, 2098)
    ]
    travel = [penyu_quest.Travel(transport="bus", value=1, count=2)]
    for game, components in (
        (
            quest_kids,
            attrs.evolve(
                quest_kids.STAND_IN,
                heroes=heroes,
                tokens=tokens,
                modes=[quest_kids.Mode(name="shortest", groups=1)],
            ),
        ),
        (penyu_quest, penyu_quest.Components(cities=cities, travel=travel)),
    ):
        match = tr.Match.start(game, 2, seed=1, options=game.Options(components=components))
        assert tr.loads(tr.dumps(match).encode()) == match


def test_a_save_is_ascii_unless_that_would_be_too_long():
    @attrs.frozen(kw_only=True)
    class Setup(low_tide.Setup):
        note: str = ""

    game = types.SimpleNamespace(**vars(low_tide) | {"Setup": Setup})
    short, long, too_long = (
        tr.Match.start(game, 2, seed=1, setup=Setup(note="\U00020000" * count))
        for count in (1, 9_999_000, 10_000_000)
    )
    assert tr.dumps(short).isascii()
    assert tr.loads(tr.dumps(long).encode("utf-8-sig"), game=game) == long
    assert str(data_error(tr.dumps, too_long)) == TOO_LONG


@pytest.mark.parametrize(
    "changes",
    [
        {"game": "planted"},
        {"game": "planted.game"},
        {"options": {"__class__": "planted.Options"}},
        {"moves": ["__import__('planted')"]},
        {"seed": "__import__('planted')"},
    ],
)
def test_nothing_that_a_save_names_is_imported(changes, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text("raise SystemExit('imported')")
    monkeypatch.syspath_prepend(tmp_path)
    assert data_error(tr.loads, edited(**changes)).where.startswith(*changes)


def test_recorded_games_replay_alike_whatever_the_hash_seed():
    def transcript(hash_seed):
        command = [sys.executable, "-m", "tests.hosting.transcript", *RESULTS]
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.check_output(command, cwd=ROOT, env=environment).splitlines()

    first = transcript("0")
    assert len(first) > sum(result["move_count"] for result in RESULTS.values())
    assert transcript("4294967295") == first
