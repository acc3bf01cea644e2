"""A sampler must give every hidden value and a fresh future, and need not rebuild bookkeeping."""

import copyreg
from functools import partial

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules import testing
from tests.testing import salvage
from tests.testing.faults import altered
from tests.testing.salvage_faults import FAULTS

check_game = partial(testing.check_game, players=2, effort=0.3)


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("no_hidden_die_is_a_six", r"never gives 6 for .*1, 2, 3, 4 and 5"),
        ("every_sample_has_one_seed", r"the roll at salvage.py:\d+ in apply is given only \[0\]"),
        ("a_samples_seed_comes_from_the_view", "the seed of the future"),
        ("a_sample_has_one_of_two_seeds", r"only \[0, 1\] as its seed"),
    ],
)
def test_the_value_that_is_never_given_is_named(name, complaint):
    with pytest.raises(AssertionError, match=rf"^Broken promise \(sampling\).*{complaint}") as e:
        check_game(FAULTS[name][1])
    names = {"game": FAULTS[name][1]}
    exec(str(e.value).partition("To reproduce:")[2], names)
    assert names["match"].move_count <= 3  # The first roll shows within one round.


def test_it_is_named_too_where_errors_are_pickled_with_their_context(monkeypatch):
    """Importing Dask's `distributed`, for one, has that effect."""

    def with_context(error):
        return type(error), error.args, {**vars(error), "__context__": error.__context__}

    monkeypatch.setitem(copyreg.dispatch_table, tr.IllegalMoveError, with_context)
    with pytest.raises(AssertionError, match=r"^Broken promise \(sampling\)"):
        testing.check_game(FAULTS["every_sample_has_one_seed"][1])


def test_a_fixed_shuffle_is_caught_though_it_shows_only_moves_later():
    def apply(state, move):
        after = salvage.apply(state, move)
        if state.round == 1 < after.round:
            return attrs.evolve(after, pile=tr.shuffled(sorted(after.pile), after.seed, 1))
        return after

    def determinize(view, *, seed):
        sample = salvage.determinize(view, seed=seed)
        script = tuple(salvage.roll(2, seed, round) for round in range(salvage.ROUNDS + 1))
        return attrs.evolve(sample, seed=0, rolls=script)

    game = altered(salvage, apply=apply, determinize=determinize, TOOLS=None)
    with pytest.raises(AssertionError, match=r"^Broken promise \(sampling\)"):
        check_game(game, effort=1)


@attrs.frozen
class State(salvage.State):
    lowest: tuple = (0, 0)  # The lowest die that each seat has had, which only it is reminded of.
    turns: int = 0


@attrs.frozen
class View(salvage.View):
    lowest: int = 0


def test_a_sample_need_not_hold_what_has_no_bearing_on_play():
    def extended(kind, value, **more):
        return kind(**attrs.asdict(value, recurse=False) | more)

    def apply(state, move):
        after = salvage.apply(state, move)
        lowest = state.lowest if after.round == state.round else tuple(map(min, state.dice))
        return extended(State, after, lowest=lowest, turns=state.turns + 1)

    def view(state, seat, *, recall=False):
        sound = salvage.view(state, seat)
        return extended(View, sound, lowest=0 if seat is None else state.lowest[seat])

    def events(state, move, seat):
        over = salvage.outcome(apply(state, move))
        length = (salvage.Event("played the last of", 0, (state.turns,)),) if over else ()
        return salvage.events(state, move, seat) + length

    def determinize(view, *, seed):
        lowest = tuple(view.lowest * (seat == view.seat) for seat in range(2))
        return extended(State, salvage.determinize(view, seed=seed), lowest=lowest)

    game = altered(
        salvage,
        new_game=lambda players, **more: extended(State, salvage.new_game(players, **more)),
        apply=apply,
        view=view,
        events=events,
        determinize=determinize,
        TOOLS=None,
    )
    assert "sampling" not in check_game(game).unchecked
