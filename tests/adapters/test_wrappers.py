"""PettingZoo's wrappers, which may ask early and end an agent's play themselves."""

import numpy as np
import pytest
from pettingzoo.utils import wrappers

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules.adapters.pettingzoo import env as make
from tests.helpers import BARE_TIDE, TENSOR_TIDE

FLAGS = pytest.mark.parametrize("flags", ["terminations", "truncations"])


def started():
    env = make(low_tide, 3)
    env.reset(seed=1)
    return env


def steps(env):
    """Who stepped, and whether as terminated, as truncated, or with a move."""
    found = []
    for agent in env.agent_iter(100):
        seen, _, terminated, truncated, _ = env.last()
        how = "terminations" if terminated else "truncations" if truncated else "move"
        assert seen["action_mask"].any() == (how == "move")
        env.step(np.flatnonzero(seen["action_mask"])[0] if how == "move" else None)
        found.append((int(agent[-1]), how))
    return found


@FLAGS
def test_agents_that_a_wrapper_stops_step_with_none_and_leave(flags):
    env = started()
    setattr(env, flags, dict.fromkeys(env.agents, True))
    with pytest.raises(tr.IllegalMoveError, match="None"):
        env.step(0)
    assert steps(env) == [(0, flags), (1, flags), (2, flags)]
    assert (env.agents, env.match.move_count) == ([], 0)
    env.reset(seed=1)
    assert steps(env) == steps(started())


@FLAGS
def test_when_one_agent_is_stopped_the_rest_play_until_its_turn(flags):
    env = started()
    getattr(env, flags)["player_2"] = True
    rest = [(0, "truncations"), (1, "truncations")]
    assert steps(env) == [(0, "move"), (2, flags), (1, "move"), *rest]


@FLAGS
def test_when_the_mover_is_stopped_the_rest_are_truncated(flags):
    env = started()
    getattr(env, flags)["player_0"] = True
    assert steps(env) == [(0, flags), (1, "truncations"), (2, "truncations")]


def test_pettingzoos_own_wrappers_work():
    env = wrappers.OrderEnforcingWrapper(wrappers.TerminateIllegalWrapper(make(low_tide, 3), -1))
    env.reset(seed=1)
    env.step(np.argmin(env.last()[0]["action_mask"]))
    assert env.last()[1] == -1
    assert steps(env) == [(seat, "terminations") for seat in range(3)]
    twice = wrappers.MultiEpisodeEnv(make(low_tide, 3), 2)
    twice.reset(seed=1)
    assert len(steps(twice)) == 2 * (3 * 4 + 3)


def test_any_attribute_may_be_asked_for_before_reset():
    later = [name for name in dir(started()) if not name.startswith("_")]
    for env in (make(low_tide), wrappers.OrderEnforcingWrapper(make(low_tide))):
        lacking = {name for name in later if not hasattr(env, name)}
        assert {"match", "agents", "num_agents"} <= lacking
        assert not hasattr(env, "misspelt")


@pytest.mark.parametrize(
    "call",
    [
        lambda env: env.match,
        lambda env: env.last(),
        lambda env: env.observe("player_0"),
        lambda env: env.step(None),
        lambda env: env.render(),
        lambda env: list(env.agent_iter()),
    ],
)
def test_a_call_before_reset_says_to_reset(call):
    with pytest.raises(tr.SetupError, match="reset"):
        call(make(low_tide, render_mode="ansi"))


def test_an_env_says_when_its_observations_fall_back():
    assert make(TENSOR_TIDE).fallback == ""
    assert "TOOLS.parts" in make(BARE_TIDE).fallback
