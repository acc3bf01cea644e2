"""The PettingZoo environment."""

import copy
import pickle
import random
from types import SimpleNamespace

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import tabletop_rules as tr
from tabletop_rules.adapters.pettingzoo import env as make
from tabletop_rules.games import mythic_quests, penyu_quest
from tests.adapters.worlds import last_quest
from tests.helpers import each_game


def play_on(env, steps, seed=0):
    """Each agent's turn, with all that it was given."""
    rng, turns = random.Random(seed), []
    for agent in env.agent_iter(steps):
        seen, reward, ended, capped, _ = env.last()
        turns.append((agent, seen["observation"].tobytes(), reward, ended, capped))
        env.step(None if ended or capped else rng.choice(np.flatnonzero(seen["action_mask"])))
    return turns


def last_turns(env):
    return {agent: tuple(rest) for agent, _, *rest in play_on(env, 100)}


# The kit warns of any masked observation outside PettingZoo's own games, and of empty masks.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("most", [False, True], ids=["to_the_end", "most_players_to_a_cap"])
@each_game
def test_pettingzoos_api_test_passes(game, most):
    name = game.INFO.name
    env = make(name, players=game.INFO.players[-1], max_moves=60) if most else make(name)
    for seat, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seat)
    api_test(env)


@each_game
def test_pettingzoos_seed_test_passes(game):
    seed_test(lambda: make(game.INFO.name, players=3), num_cycles=50)


@each_game
def test_an_env_plays_the_game_of_its_seed_and_masks_the_moves_of_the_mover_alone(game):
    env, match, every = make(game, 3), tr.Match.start(game, 3, seed=5), game.all_moves(3)
    env.reset(seed=5)
    rng = random.Random(0)
    for _ in range(40):
        assert env.agent_selection == f"player_{match.to_move}"
        for seat, agent in enumerate(env.agents):
            mask = env.observe(agent)["action_mask"]
            assert mask.dtype == np.int8
            assert tuple(every[a] for a in np.flatnonzero(mask)) == match.snapshot(seat).legal_moves
        move = rng.choice(match.legal_moves)
        match = match.play(move)
        env.step(np.int64(every.index(move)))
    assert env.match == match


@pytest.mark.parametrize(
    ("gold", "rewards"), [((500, 0, 480), (0, 0, 1)), ((500, 500, 0), (0.5, 0.5, 0))]
)
def test_the_winners_share_the_reward(gold, rewards):
    world = last_quest(*gold)
    turns = last_turns(world.played(world.env()))
    assert turns == {f"player_{seat}": (paid, True, False) for seat, paid in enumerate(rewards)}


def test_the_reward_follows_the_outcome_when_a_low_score_wins():
    def outcome(state):
        gold = mythic_quests.score(state)
        return mythic_quests.outcome(state) and tr.Outcome(
            frozenset({gold.index(min(gold))}), "low"
        )

    world = last_quest(500, 0, 100)
    env = make(
        SimpleNamespace(**vars(mythic_quests) | {"outcome": outcome}),
        3,
        mythic_quests.Options(**world.options),
    )
    env.reset(seed=1, options={"setup": world.setup})
    assert world.played(env).rewards == {"player_0": 0, "player_1": 1, "player_2": 0}


def test_the_move_cap_truncates_and_pays_nobody():
    world = last_quest(500, 0, 0)
    env = world.env(max_moves=6)
    for action in world.actions[:6]:
        env.step(action)
    assert env.match.outcome is None
    assert not any(env.observe(agent)["action_mask"].any() for agent in env.agents)
    with pytest.raises(tr.IllegalMoveError) as caught:
        env.step(world.actions[6])
    assert caught.value.code == "move_cap"
    assert last_turns(env) == dict.fromkeys(env.possible_agents, (0, False, True))


@pytest.mark.parametrize(("caps", "moves"), [({}, 12), ({"max_moves": 5}, 5)])
def test_max_cycles_caps_the_game_at_a_move_for_each_player_a_cycle(caps, moves):
    env = make("penyu_quest", players=3, max_cycles=4, **caps)
    env.reset(seed=1)
    assert set(last_turns(env).values()) == {(0, False, True)}
    assert env.match.move_count == moves
    with pytest.raises(tr.SetupError, match=r"^max_cycles"):
        make("penyu_quest", max_cycles=0)


def test_an_ending_on_the_last_move_allowed_is_no_truncation():
    world = last_quest(500, 0, 0)
    assert last_turns(world.played(world.env(max_moves=7)))["player_0"] == (1, True, False)


def test_no_action_is_taken_after_the_end():
    world = last_quest(500, 0, 0)
    env = world.played(world.env())
    with pytest.raises(tr.IllegalMoveError, match="over"):
        env.step(0)
    last_turns(env)
    with pytest.raises(tr.IllegalMoveError, match="over"):
        env.step(None)


NO_ACTIONS = [-1, 10**6, None, True, 1.0, "trump H", np.array([0, 1])]


@pytest.mark.parametrize(
    ("action", "code"), [(4, "must_choose_trump"), *((a, "no_such_action") for a in NO_ACTIONS)]
)
def test_a_bad_action_is_refused_and_changes_nothing(action, code):
    env = last_quest(0, 0, 0).env()
    before = env.match
    with pytest.raises(tr.IllegalMoveError) as caught:
        env.step(action)
    assert caught.value.code == code
    assert (env.match, env.agent_selection) == (before, "player_0")


@pytest.mark.parametrize(
    ("field", "call"),
    [
        ("name", lambda: make("chess")),
        ("game", lambda: make(None)),
        ("players", lambda: make("quest_kids", players=0)),
        ("options", lambda: make("quest_kids", options=penyu_quest.Options())),
        ("max_moves", lambda: make("quest_kids", max_moves=0)),
        ("render_mode", lambda: make("quest_kids", render_mode="rgb_array")),
        ("env", lambda: make("quest_kids").step(0)),
        ("agent", lambda: make("quest_kids").action_space("player_2")),
        ("seed", lambda: make("quest_kids").reset(seed=-1)),
        ("setup", lambda: make("quest_kids").reset(options={"setup": penyu_quest.Setup()})),
    ],
)
def test_a_bad_argument_is_named(field, call):
    with pytest.raises(tr.SetupError) as caught:
        call()
    assert caught.value.field == field


def test_a_name_may_be_typed_loosely():
    assert str(make(" Quest Kids")) == "tabletop_quest_kids"


def test_one_seeded_reset_fixes_the_games_that_follow():
    def seeds(first):
        env, used = make("mythic_quests"), []
        for seed in (first, None, None):
            env.reset(seed=seed)
            used.append(env.match.seed)
        return used

    assert seeds(0) == seeds(0)
    assert len({*seeds(0), *seeds(1), *seeds(None), *seeds(None)}) == 12


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]
)
@each_game
def test_a_copy_keeps_the_game_in_progress_and_goes_its_own_way(game, duplicate):
    env = make(game, 3, max_moves=30)
    env.reset(seed=4)
    play_on(env, 20)
    turns = play_on(duplicate(env), 100)
    assert len(turns) == 10 + 3
    assert play_on(env, 100) == turns


def test_render_tells_the_last_move(capsys):
    world = last_quest(500, 0, 0)
    assert world.env().render() is None
    env = world.env(render_mode="ansi")
    env.step(world.actions[0])
    text = env.render()
    assert "Elves trump" in text
    assert text.endswith("Scores: 500, 0 and 0.\nSeat 1 is to move.")
    assert capsys.readouterr().out == ""
    world.env(render_mode="human").step(world.actions[0])
    assert capsys.readouterr().out.endswith(text + "\n")
