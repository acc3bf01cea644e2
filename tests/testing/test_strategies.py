"""The strategies give valid values, reach the corners, and shrink to something readable."""

import subprocess
import sys
import threading
from collections import Counter
from operator import lt

import attrs
import pytest
from hypothesis import HealthCheck, Phase, given, seed, settings, strategies as st
from hypothesis.errors import Unsatisfiable

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import testing
from tabletop_rules.games import mythic_quests as mythic, penyu_quest as penyu
from tests.helpers import ROOT, each_game, sweep
from tests.testing import pig
from tests.testing.corners import CORNERS, states_at, three_jokers
from tests.variants import as_copy


def examples(strategy, count=100):
    """Every health check is on but the one that reads a clock. The benchmark has that one too."""
    found = []

    @settings(max_examples=count, suppress_health_check=[HealthCheck.too_slow])
    @given(strategy)
    def collect(value):
        found.append(value)

    collect()
    return found


def shrunk(strategy, fails, seeded=lambda test: test, **names):
    """What a failing test's note builds, when it is pasted."""

    @seeded
    @settings(max_examples=1000, phases=[Phase.generate, Phase.shrink])
    @given(strategy)
    def test(value):
        assert not fails(value)

    with pytest.raises(AssertionError) as caught:
        test()
    (note,) = [note for note in caught.value.__notes__ if note.startswith("To reproduce:")]
    return pasted(note.removeprefix("To reproduce:"), **names)


def pasted(source, **names):
    exec(source, names)
    return names["match"]


@each_game
def test_options_suit_every_number_of_players_and_vary_every_field(game):
    drawn = examples(testing.options(game), 200)
    for options in drawn:
        for players in (game.INFO.players[0], game.INFO.players[-1]):
            assert game.legal_moves(game.new_game(players, seed=1, options=options))
    for field in attrs.fields_dict(game.Options):
        assert len({getattr(options, field) for options in drawn}) > 1, field


@each_game
@given(data=st.data())
def test_setups_suit_their_players_and_options(game, data):
    players = data.draw(st.sampled_from(game.INFO.players))
    options = data.draw(testing.options(game, players))
    setup = data.draw(testing.setups(game, players, options))
    assert game.legal_moves(game.new_game(players, seed=1, options=options, setup=setup))


@each_game
def test_matches_cover_openings_middles_and_endings_at_every_table(game):
    drawn = examples(testing.matches(game), 200)
    stages = Counter(
        "ending" if match.outcome else "middle" if match.move_count > 10 else "opening"
        for match in drawn
    )
    assert min(stages[stage] for stage in ("opening", "middle", "ending")) >= 10
    assert {match.players for match in drawn} == set(game.INFO.players)


@pytest.mark.parametrize("corner", CORNERS)
def test_a_corner_is_reached_in_many_ways(corner):
    states = examples(states_at(corner), sweep(12, deep=50))
    assert all(map(CORNERS[corner][1], states))
    assert len(set(states)) >= len(states) / 3


def test_where_stops_at_the_first_state_that_holds():
    def scored(state):
        return any(mythic.score(state))

    for match in examples(testing.matches(mythic, where=scored, setup=mythic.Setup()), 20):
        assert scored(match.state)
        assert not scored(match.undo().state)


def test_players_options_and_setup_are_values_or_strategies():
    options, setup = mythic.Options(hand_size=2), mythic.Setup(hands=["2C", "3C", "4C"])
    by_value = testing.matches(mythic, players=5, options=options, setup=setup)
    by_strategy = testing.matches(
        mythic, players=st.just(5), options=st.just(options), setup=st.just(setup)
    )
    for match in examples(by_value | by_strategy, 20):
        assert (match.players, match.options, match.setup) == (5, options, setup)


def test_what_is_left_open_suits_what_is_given():
    setup = mythic.Setup(hands=["2C 2D 2H 2S 3D 3H 3S 4D 4H 4S", "3C", "4C"])
    assert {m.players for m in examples(testing.matches(mythic, setup=setup))} == {3, 4, 5}


def test_the_cap_is_no_ending():
    drawn = examples(testing.matches(mythic, max_moves=3))
    assert {match.move_count for match in drawn} == {0, 1, 2, 3}
    assert not any(match.outcome for match in drawn)


def test_a_game_from_outside_is_played_to_its_end():
    assert examples(testing.setups(low_tide)) == [low_tide.Setup()]
    assert any(match.outcome for match in examples(testing.matches(low_tide)))


@pytest.mark.deep
@each_game
def test_the_full_game_still_reaches_late_positions_and_endings(game):
    # Only a few in a hundred whole games of Mythic Quests end within the move cap.
    drawn = examples(testing.matches(game, options=game.Options(), setup=game.Setup()), 300)
    assert any(match.outcome for match in drawn)
    assert any(match.move_count > 40 and not match.outcome for match in drawn)


def test_a_step_is_one_move_with_its_events():
    claims = testing.steps(penyu, where=lambda step: isinstance(step.move, penyu.Claim))
    for step in examples(claims, 15):
        assert step.events(None)[0].kind == "claim_begun"
    for step in examples(testing.steps(penyu), 30):
        assert step.after == penyu.apply(step.before, step.move) == step.match.state
        assert (step.before, step.move) == (step.match.undo().state, step.match.last_move)
        assert step.events(0) == penyu.events(step.before, step.move, 0)


def is_a_boast(step):
    return isinstance(step.move, mythic.Boast)


def quest_of(step):
    return mythic.view(step.before, None).quest


def test_where_gives_steps_from_early_and_late_in_a_match():
    boasts = examples(testing.steps(mythic, where=is_a_boast, max_moves=200))
    assert all(is_a_boast(step) and step.match.move_count <= 200 for step in boasts)
    quests = set(map(quest_of, boasts))
    assert min(quests) == 1
    assert max(quests) > 5
    assert len(quests) >= 5


def test_a_failing_step_shrinks_to_the_earliest_that_fails():
    start = {"players": 2, "options": mythic.Options(hand_size=1), "setup": mythic.Setup()}
    boasts = testing.steps(mythic, where=is_a_boast, max_moves=60, **start)
    # Seeded in every profile, since about one seed in twelve stops a move late.
    match = shrunk(boasts, lambda step: quest_of(step) >= 3, seed(1))
    assert sum(isinstance(move, mythic.Boast) for move in match.moves) == 2 + 2 + 1


@pytest.mark.parametrize("where", [None, lambda state: state.rolls == 9])
def test_a_policy_makes_every_move(where):
    def timid(view, moves, seed):
        return moves[-1]

    drawn = examples(testing.matches(pig, policy=timid, where=where), 40)
    assert max(match.move_count for match in drawn) > 8
    assert not any("roll roll" in rolls_in_a_turn(match) for match in drawn)


def rolls_in_a_turn(match):
    events = [event.kind for event in match.events(None)]
    return " ".join("roll" if kind == "rolled" else kind for kind in events)


def test_a_where_that_is_never_met_says_how_much_was_tried():
    seen = []
    with pytest.raises(Unsatisfiable, match="never met") as caught:
        examples(testing.states(pig, where=seen.append, policy=lambda view, moves, seed: moves[-1]))
    assert f"{len(seen):,} positions" in str(caught.value)


def test_a_strategy_made_within_a_test_may_be_barren_for_some_examples():
    def with_a_third_seat(players):
        return testing.states(pig, players=players, where=lambda state: state.seat == 2)

    states = examples(st.sampled_from([2, 3, 4, 5]).flatmap(with_a_third_seat), 15)
    assert {state.seat for state in states} == {2}


def test_a_predicate_that_finds_no_next_item_after_its_first_hit_says_so():
    def where(step):
        return step.match.move_count == 1 or next(iter(()))

    with pytest.raises(StopIteration):
        examples(testing.steps(low_tide, where=where))


def test_an_exception_in_a_predicate_comes_through():
    with pytest.raises(AttributeError, match="bank"):
        examples(testing.states(pig, where=lambda state: state.bank))


@pytest.mark.parametrize(
    ("call", "field"),
    [
        (lambda: testing.matches("mythic_quests"), "game"),
        (lambda: testing.steps(mythic, max_moves=0), "max_moves"),
        (lambda: examples(testing.steps(mythic, policy=lambda *_: None)), "policy"),
        (lambda: testing.options(mythic, 9), "players"),
        (lambda: testing.setups(mythic, 8, mythic.Options(hand_size=9)), "options.hand_size"),
        (lambda: examples(testing.states(mythic, players=1)), "players"),
    ],
)
def test_a_bad_argument_is_named(call, field):
    with pytest.raises(tr.SetupError) as caught:
        call()
    assert caught.value.field == field


@each_game
def test_a_failure_shrinks_to_the_plainest_match(game):
    match = shrunk(testing.matches(game), lambda match: match.move_count >= 3)
    assert (match.players, match.options, match.setup) == (2, game.Options(), game.Setup())
    assert match.move_count == 3


@pytest.mark.parametrize("number", [1, 8, 18])
def test_it_shrinks_to_a_length_between_two_caps(number):
    match = shrunk(testing.matches(mythic), lambda match: match.move_count >= 3, seed(number))
    assert match.move_count == 3


def tooled_pig(whole):
    """An outside game with strategies of its own, for whole options or for some of them."""
    goals = st.integers(0, 50).map(lambda less: 100 - less)
    some = st.fixed_dictionaries({"goal": goals, "sides": st.sampled_from([6, 8, 12])})
    own = some.map(lambda fields: pig.Options(**fields)) if whole else some

    def setups(players, options):
        banked = st.lists(st.integers(0, options.goal - 1), max_size=players).map(tuple)
        return st.builds(pig.Setup, banked=banked)

    return as_copy(pig, TOOLS=tr.Tools(options=lambda players: own, setups=setups))


@pytest.mark.parametrize("whole", [False, True])
def test_an_outside_games_failure_shrinks_to_the_plainest_match_too(whole):
    game, failed = tooled_pig(whole), []

    def long(match):
        if fails := match.move_count >= 3:
            failed.append(match)
        return fails

    match = shrunk(testing.matches(game), long, game=game)
    assert (match.players, match.options, match.setup) == (2, pig.Options(), pig.Setup())
    assert match.move_count == 3
    assert any(each.setup.banked for each in failed)


@pytest.mark.deep
@pytest.mark.parametrize(
    ("game", "needed"),
    [
        (mythic, {"dragon", "gold"}),
        (tooled_pig(whole=False), {"sides", "banked"}),
        (tooled_pig(whole=True), {"sides", "banked"}),
    ],
)
def test_one_that_needs_an_option_and_a_setup_keeps_no_other_field(game, needed):
    def changed(match):
        given = attrs.asdict(match.options) | attrs.asdict(match.setup)
        return {name for name in plain if given[name] != plain[name]}

    plain = attrs.asdict(game.Options()) | attrs.asdict(game.Setup())
    for number in range(3):
        match = shrunk(
            testing.matches(game), lambda m: needed <= changed(m), seed(number), game=game
        )
        assert (changed(match), match.move_count) == (needed, 0)


@pytest.mark.deep
def test_a_failure_shrinks_to_a_few_moves_and_never_grows():
    lengths = []

    def far_ahead(match):
        if fails := max(match.state.banked) - min(match.state.banked) >= 30:
            lengths.append(match.move_count)
        return fails

    match = shrunk(testing.matches(pig, options=pig.Options()), far_ahead)
    assert match.move_count <= min(lengths[0], 30)


@pytest.mark.deep
def test_a_failure_that_the_plainest_game_has_late_shrinks_to_an_early_one():
    def a_score_falls(step):
        return any(map(lt, mythic.score(step.after), mythic.score(step.before)))

    assert shrunk(testing.steps(mythic), a_score_falls, seed(1)).move_count <= 30


def test_a_failure_at_a_corner_shrinks_to_the_fewest_moves():
    match = shrunk(testing.states(mythic, where=three_jokers), bool)
    assert (match.players, match.move_count) == (3, 8)


@each_game
def test_any_match_can_be_pasted(game):
    for match in examples(testing.matches(game), 30):
        match = match if match.outcome or match.move_count % 2 else match.stop("time's up")
        assert pasted(testing.reproduction(match)) == match


@pytest.mark.deep
def test_a_failure_is_explained_by_no_line_of_ours(monkeypatch):
    monkeypatch.setattr(threading, "gettrace", lambda: print)  # So 3.11 traces all, as 3.12 does.

    def begun(state):  # So only a failure has a move played for it.
        return state.rolls or len(state.banked) == 2

    @settings(phases=list(Phase))
    @given(testing.matches(pig, where=begun, options=pig.Options()))
    def test(match):
        if match.move_count:
            raise AssertionError

    with pytest.raises(AssertionError) as caught:
        test()
    assert "tabletop_rules" not in "".join(caught.value.__notes__).partition("Explanation:")[2]


SEEDED = """
import sys
from hypothesis import given, seed, settings, strategies as st
from tabletop_rules import testing
from tests.testing import pig
exec(sys.argv[1])
goals = st.integers(101, 9999).map(lambda goal: pig.Options(goal=goal))
testing.find(pig, lambda state: print(state.options.goal), options=goals, effort=0.01)

@seed(0)
@settings(database=None, deadline=None)
@given(testing.matches(pig, max_moves=9))
def show(match):
    print(match.seed)

show()
"""


def test_the_modules_that_are_loaded_change_nothing(tmp_path):
    """Hypothesis mixes their constants into what it draws, even under a seed."""
    constants = [*range(200, 900), *"0123456789ABCDEF", "2C", "10"]
    (tmp_path / "constants.py").write_text(f"ALL = {constants}", encoding="utf-8")
    load = f"sys.path.append({str(tmp_path)!r}); import constants"
    plain, loaded = (
        subprocess.check_output([sys.executable, "-c", SEEDED, code], cwd=ROOT)
        for code in ("", load)
    )
    assert len(set(plain.split())) > 20
    assert plain == loaded


def test_a_missing_extra_is_named():
    code = "import sys; sys.modules['hypothesis'] = None; import tabletop_rules.testing"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "tabletop-rules[testing]" in result.stderr.splitlines()[-1]
