"""Neither adapter shows a seat what it has never seen."""

import pytest

from tests.adapters.worlds import TWINS

each_pair = pytest.mark.parametrize("twins", TWINS.values(), ids=TWINS)


def seen_in_pettingzoo(world, seat):
    env, seen = world.env(render_mode="ansi"), []
    for action in world.actions:
        env.step(action)
        arrays = [array.tolist() for array in env.observe(f"player_{seat}").values()]
        seen.append((arrays, env.infos[f"player_{seat}"], env.render()))
    return seen


def seen_in_openspiel(state, seat):
    return (
        state.observation_tensor(seat),
        state.observation_string(seat),
        state.information_state_string(seat),
        state.legal_actions(seat),
    )


@each_pair
def test_pettingzoo_gives_twins_equal_tensors_masks_and_renders(twins):
    one, other = twins
    assert seen_in_pettingzoo(one, 0) == seen_in_pettingzoo(other, 0)
    assert seen_in_pettingzoo(one, 1) != seen_in_pettingzoo(other, 1)


@each_pair
def test_openspiel_gives_twins_equal_tensors_strings_and_actions(twins):
    one, other = (world.state() for world in twins)
    for action in twins[0].actions:
        one.apply_action(action)
        other.apply_action(action)
        assert seen_in_openspiel(one, 0) == seen_in_openspiel(other, 0)
    assert one.observation_tensor(1) != other.observation_tensor(1)
    assert one.observation_string(1) != other.observation_string(1)
    assert one.information_state_string(1) != other.information_state_string(1)


@each_pair
def test_twins_resample_alike_so_a_sample_holds_nothing_of_the_true_world(twins):
    one, other = (
        world.played(world.state()).resample_from_infostate(0, lambda: 0.3) for world in twins
    )
    assert one.history() == []
    assert str(one) == str(other)
    assert one.serialize() == other.serialize()
    for seat in range(3):
        assert seen_in_openspiel(one, seat) == seen_in_openspiel(other, seat)
