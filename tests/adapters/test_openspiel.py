"""The OpenSpiel games."""

import copy
import gc
import itertools
import pickle
import random
import subprocess
import sys

import attrs
import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts
from open_spiel.python.observation import make_observation

import tabletop_rules as tr
from tabletop_rules.adapters import openspiel
from tabletop_rules.adapters.tensors import Encoder
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids
from tests.adapters.worlds import TWINS, advanced, dealt, last_quest, load
from tests.helpers import each_game

SHORT = {
    mythic_quests: {"target": 40, "hand_size": 3},
    penyu_quest: {"ending": "time", "rounds": 4},
    quest_kids: {"max_moves": 30},
}
RELEASED = {
    mythic_quests: "target=500,first_fate=-1,dragon=cannot_win,treasure=same_challenge,"
    "ally_ace=True,ally_tie=first_played,treasure_needs_boast=False,threat=reset,hand_size=-1",
    penyu_quest: "ending=deck,target_points=15,target_cities=3,rounds=-1,transport_pays=False,"
    "doubling=live,first_player=0",
    quest_kids: "mode=shortest,allies=True,first_player=0,hero_gate=closed",
}


def told(state):
    return [state.information_state_string(seat) for seat in range(state.num_players())]


@each_game
def test_openspiels_random_sim_test_passes_with_serialization(game):
    most = load(game, players=game.INFO.players[-1], max_moves=40)
    for loaded in (load(game), most):
        pyspiel.random_sim_test(loaded, num_sims=1, serialize=True, verbose=False)


@each_game
def test_openspiels_python_ismcts_bot_plays_to_the_end(game):
    loaded, rng = load(game, players=3, **SHORT[game]), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(loaded, mcts.RandomRolloutEvaluator(1, rng), 1.0, 6, random_state=rng)
    state = dealt(loaded, 9)
    while not state.is_terminal():
        state.apply_action_with_legality_check(bot.step(state))
    assert sum(state.returns()) == pytest.approx(1)


@each_game
def test_only_a_state_before_the_first_chance_node_is_initial(game):
    first = load(game).new_initial_state()
    begun = dealt(load(game), 1)
    later = begun.child(begun.legal_actions()[0])
    for state, initial in (
        (first, (True, False)),
        (first.child(7), (False, False)),
        (begun, (False, True)),
        (later, (False, False)),
    ):
        sample = state.resample_from_infostate(0, lambda: 0.5)
        for each in (state, sample, sample.clone()):
            assert (each.is_initial_state(), each.is_initial_non_chance_state()) == initial


def test_the_ismcts_bot_finds_the_only_boast_that_wins():
    # Seat 1 holds the Ace of trumps: a boast of 1 brings 30 gold and the game, and 0 brings none.
    loaded = load(mythic_quests, first_fate=0, hand_size=1)
    state = dealt(loaded, 1, mythic_quests.Setup(hands=["2C", "AH"], gold=[480, 505]))
    state.apply_action(state.string_to_action("trump H"))
    rng = np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(loaded, mcts.RandomRolloutEvaluator(1, rng), 1.0, 60, random_state=rng)
    bot.set_resampler(lambda true, seat: true.resample_from_infostate(seat, rng.uniform))
    assert state.action_to_string(bot.step(state)) == "boast 1"


@each_game
def test_the_chance_nodes_spell_the_seed_and_play_follows_the_library(game):
    state, match = dealt(load(game, players=3), 2**60 + 5), tr.Match.start(game, 3, seed=2**60 + 5)
    encoder, rng = Encoder(game, 3), random.Random(0)
    for _ in range(40):
        assert state.current_player() == match.to_move
        texts = [state.action_to_string(action) for action in state.legal_actions()]
        assert texts == [str(move) for move in match.legal_moves]
        assert state.observation_tensor(1) == encoder.encode(match.view(1, recall=True)).tolist()
        move = rng.choice(match.legal_moves)
        match = match.play(move)
        state.apply_action(game.all_moves(3).index(move))


@each_game
def test_every_scalar_option_is_a_parameter(game):
    options = set(attrs.fields_dict(game.Options)) - {"components", "groups"}
    assert set(load(game).get_parameters()) == {"players", "max_moves", *options}


@each_game
def test_the_released_parameters_keep_their_names_and_values(game):
    released = pyspiel.game_parameters_from_string(f"({RELEASED[game]},players=2,max_moves=10000)")
    del released["name"]
    parameters = load(game).get_parameters()
    assert repr({name: parameters[name] for name in released}) == repr(released)


def test_parameters_in_a_game_string_reach_the_rules():
    openspiel.register()
    text = "tabletop_mythic_quests(players=5,first_fate=3,hand_size=-1,ally_ace=false)"
    loaded = pyspiel.load_game(text)
    assert dealt(loaded, 0).current_player() == 3
    assert loaded.num_distinct_actions() == 4 + 55 + 48 + 12  # Trumps, cards, Allies, boasts.


@pytest.mark.parametrize(
    "bad", [{"players": 9}, {"max_moves": 0}, {"dragon": "sleeps"}, {"hand_size": -2}]
)
def test_a_bad_parameter_is_named(bad):
    with pytest.raises(tr.SetupError) as caught:
        load(mythic_quests, **bad)
    assert [caught.value.field] == list(bad)


def test_a_bad_setup_is_refused_at_once():
    with pytest.raises(tr.SetupError):
        load(mythic_quests).new_initial_state(setup=quest_kids.Setup())


def test_an_illegal_action_is_refused_and_changes_nothing():
    world = last_quest(500, 0, 0)
    undealt = load(mythic_quests).new_initial_state()
    fresh, over, capped = world.state(), world.played(world.state()), world.state(max_moves=1)
    capped.apply_action(0)
    cases = [
        (undealt, 256, "no_such_action"),
        (fresh, -2, "no_such_action"),
        (fresh, 4, "must_choose_trump"),
        (over, 0, "game_over"),
        (capped, world.actions[1], "move_cap"),
    ]
    for state, action, code in cases:
        before = str(state), state.history()
        with pytest.raises(tr.IllegalMoveError) as caught:
            state.apply_action(action)
        assert (caught.value.code, (str(state), state.history())) == (code, before)


@pytest.mark.parametrize(
    ("gold", "returns"), [((500, 0, 480), [0, 0, 1]), ((500, 500, 0), [0.5, 0.5, 0])]
)
def test_the_winners_share_the_return(gold, returns):
    world = last_quest(*gold)
    state = world.played(world.state(max_moves=7))
    assert (state.returns(), state.is_terminal(), state.is_truncated()) == (returns, True, False)


def test_the_cap_is_marked_as_truncation_and_pays_the_leaders():
    state = advanced(last_quest(0, 70, 0).state(max_moves=3), 2)
    assert (state.returns(), state.is_truncated()) == ([0, 0, 0], False)
    advanced(state, 1)
    assert (state.returns(), state.is_terminal(), state.is_truncated()) == ([0, 1, 0], True, True)
    assert "over" not in state.information_state_string(0).splitlines()[-1]


@each_game
def test_an_information_state_forgets_nothing_and_holds_no_seed(game):
    seed = 0x1234_5678_9ABC_DEF0
    state = dealt(load(game, players=3), seed)
    for step in range(80):
        before, mover = told(state), state.current_player()
        if step % 10 == 0:
            choices = [state.child(action) for action in state.legal_actions()]
            assert len({child.information_state_string(mover) for child in choices}) == len(choices)
        advanced(state, 1, step)
        for was, now in zip(before, told(state), strict=True):
            assert now.startswith(was + "\n")
            assert str(seed) not in now


def test_an_information_state_recalls_an_order_that_the_table_has_lost():
    world = TWINS["quest_kids"][0]
    one, other = (
        attrs.evolve(world, moves=moves).played(world.state())
        for moves in ("flip T0, flip T1, end", "flip T1, flip T0, end")
    )
    assert one.observation_tensor(0) == other.observation_tensor(0)
    assert one.information_state_string(0) != other.information_state_string(0)


@each_game
def test_samples_vary_but_keep_what_the_seat_knows_and_the_cap(game):
    state = advanced(dealt(load(game, players=3, max_moves=45), 7), 25)
    seat, rng = state.current_player(), random.Random(0)
    samples = [state.resample_from_infostate(seat, rng.random) for _ in range(4)]
    for sample in samples:
        assert sample.information_state_string(seat) == state.information_state_string(seat)
        assert sample.observation_tensor(seat) == state.observation_tensor(seat)
        assert sample.legal_actions() == state.legal_actions()
        assert len(advanced(sample, 100).history()) == 20
    assert len({tuple(sample.observation_tensor((seat + 1) % 3)) for sample in samples}) > 1


def test_a_sample_of_a_half_picked_seed_has_bytes_of_its_own():
    state = load(quest_kids).new_initial_state().child(7).child(8)
    assert state.resample_from_infostate(0, lambda: 0.5).history() == [128, 128]
    with pytest.raises(tr.SetupError, match="player"):
        state.resample_from_infostate(2, lambda: 0.5)


def through_text(state):
    text = pyspiel.serialize_game_and_state(state.get_game(), state)
    return pyspiel.deserialize_game_and_state(text)[1]


@each_game
def test_copies_of_states_and_samples_go_on_like_the_original(game):
    state = advanced(dealt(load(game, players=3), 7), 25)
    for original in (state.resample_from_infostate(0, lambda: 0.5), state):
        copies = [original.clone(), copy.deepcopy(original), through_text(original)]
        copies.append(pickle.loads(pickle.dumps(original)))
        gc.collect(1)
        advanced(original, 30)
        for each in copies:
            advanced(each, 30)
            assert (each.history(), told(each)) == (original.history(), told(original))
            assert each.action_to_string(0, 0) == str(game.all_moves(3)[0])


def test_a_fresh_process_unpickles_a_state_and_exits_cleanly():
    state = advanced(dealt(load(penyu_quest, players=4), 7), 25)
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).legal_actions())"
    done = subprocess.run(
        [sys.executable, "-c", code], input=pickle.dumps(state), capture_output=True, check=True
    )
    assert done.stdout.decode().strip() == str(state.legal_actions())


def test_registering_again_leaves_loaded_games_working():
    loaded = load(quest_kids)
    openspiel.register()
    assert type(load(quest_kids)) is type(loaded)
    assert {f"tabletop_{name}" for name in tr.GAMES} <= set(pyspiel.registered_names())


def test_an_observer_names_its_parts():
    loaded = load(mythic_quests)
    observer = make_observation(loaded)
    observer.set_from(dealt(loaded, 0), 1)
    assert observer.dict["seat"].tolist() == [0, 1]
    assert loaded.make_observer({})


@pytest.mark.parametrize(
    ("public", "recall", "private"),
    list(itertools.product([True, False], [True, False], ["NONE", "SINGLE_PLAYER", "ALL_PLAYERS"])),
)
def test_a_kind_of_observer_that_is_lacking_is_none(public, recall, private):
    kind = pyspiel.IIGObservationType(public, recall, getattr(pyspiel.PrivateInfoType, private))
    loaded, exists = load(quest_kids), public and private == "SINGLE_PLAYER"
    assert (make_observation(loaded, kind) is not None) == exists
    assert (loaded.make_observer(kind, {}) is not None) == exists


@each_game
def test_a_playthrough_is_written_and_repeats(game):
    name = str(load(game, max_moves=6))
    text = generate_playthrough.playthrough(name, None, seed=1)
    assert "IsTerminal() = True" in text
    assert "ObservationTensor(1).seat: ◯◉" in text
    assert generate_playthrough.playthrough(name, None, seed=1) == text


def test_every_way_to_ask_for_an_information_state_tensor_says_there_is_none():
    loaded = load(quest_kids)
    for ask in (
        dealt(loaded, 0).information_state_tensor,
        lambda: loaded.new_initial_state().information_state_tensor(0),
        loaded.information_state_tensor_shape,
        loaded.information_state_tensor_size,
    ):
        with pytest.raises(tr.SetupError, match="observation_tensor"):
            ask()


@pytest.mark.parametrize("cap", [10, 2**31 - 9, 2**31 - 8, 2**31 - 1])
def test_no_length_overflows(cap):
    loaded = load(quest_kids, max_moves=cap)
    longest = min(cap + 8, 2**31 - 1)
    assert (loaded.max_move_number(), loaded.max_history_length()) == (longest, longest)
    assert loaded.max_game_length() == longest - 8


@pytest.mark.parametrize(
    ("field", "call"),
    [
        ("params", lambda game, state: make_observation(game, None, {"size": 1})),
        ("player", lambda game, state: make_observation(game).string_from(state, "0")),
        ("setup", lambda game, state: game.new_initial_state(setup={})),
    ],
)
def test_a_bad_argument_is_named(field, call):
    loaded = load(quest_kids)
    with pytest.raises(tr.SetupError) as caught:
        call(loaded, dealt(loaded, 0))
    assert caught.value.field == field


def test_openspiels_learning_environment_steps_to_the_end():
    env = rl_environment.Environment(load(quest_kids, max_moves=3), seed=1)
    step = env.reset()
    while not step.last():
        step = env.step(step.observations["legal_actions"][step.current_player()][:1])
    assert len(step.observations["info_state"][0]) == Encoder(quest_kids, 2).size
    assert sum(step.rewards) == 1
