"""Games from outside the library in OpenSpiel, and their options as parameters."""

import dataclasses
import enum
import itertools
import pickle
import subprocess
import sys
from types import ModuleType, SimpleNamespace
from typing import Literal, NamedTuple

import attrs
import pyspiel
import pytest

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules.adapters.openspiel import register
from tabletop_rules.games import penyu_quest, quest_kids
from tests.adapters.worlds import advanced, dealt, load
from tests.helpers import BARE_TIDE, ROOT, TENSOR_TIDE

_NUMBERS = itertools.count()


def countdown(options=None, name=None):
    """A game with no annotations or optional members. Nothing in it can be pickled."""

    @attrs.frozen
    class Nothing:
        pass

    @dataclasses.dataclass(frozen=True)
    class State:
        left: object
        seat: object

    @dataclasses.dataclass(frozen=True)
    class View:
        seat: object
        to_move: object
        phase: object
        scores: object

    def new_game(players, *, seed, options=None, setup=None):
        game.given = options
        return State(5 + seed % 3, 0)

    game = SimpleNamespace(
        INFO=tr.Info(name=name or f"count_{next(_NUMBERS)}", title="Count", players=range(2, 3)),
        Options=options or Nothing,
        Setup=Nothing,
        new_game=new_game,
        to_move=lambda state: state.seat if state.left > 0 else None,
        legal_moves=lambda state: (1, 2) if state.left > 0 else (),
        apply=lambda state, move: State(state.left - move, 1 - state.seat),
        score=lambda state: (0, 0),
        leaders=lambda state: frozenset({state.seat}),
        outcome=lambda state: None if state.left > 0 else tr.Outcome({state.seat}, "out"),
        view=lambda state, seat, recall=False: View(seat, game.to_move(state), "take", (0, 0)),
        events=lambda state, move, seat: (),
        all_moves=lambda players, options=None: (1, 2),
        parse_move=int,
    )
    return game


def loaded(game, **parameters):
    register(game)
    return pyspiel.load_game(f"tabletop_{game.INFO.name}", parameters)


def renamed(game, name):
    return SimpleNamespace(**vars(game) | {"INFO": attrs.evolve(game.INFO, name=name)})


def as_module(game):
    module = ModuleType("never_imported")
    vars(module).update(vars(game))
    return module


def in_a_fresh_process(value, code):
    code = f"import pickle, sys; value = pickle.load(sys.stdin.buffer); {code}"
    command = [sys.executable, "-c", code]
    done = subprocess.run(
        command, input=pickle.dumps(value), capture_output=True, cwd=ROOT, check=False
    )
    return (done.stdout or done.stderr).decode().splitlines()[-1]


BARE = renamed(BARE_TIDE, "bare tide")


@pytest.mark.parametrize(
    "game",
    [low_tide, BARE, countdown(), as_module(countdown())],
    ids=["module", "object", "local_classes", "module_made_by_hand"],
)
def test_an_outside_game_passes_random_sim_test_and_pickles(game):
    spiel = loaded(game)
    pyspiel.random_sim_test(spiel, num_sims=2, serialize=True, verbose=False)
    state = advanced(dealt(spiel, 5), 2)
    copy = pickle.loads(pickle.dumps(state))
    assert str(advanced(copy, 20)) == str(advanced(state, 20))
    assert sum(copy.returns()) == 1


def test_a_fresh_process_finds_the_game_of_a_pickle_or_says_to_register_it():
    state = advanced(dealt(loaded(BARE, players=3, hand_size=2), 5), 2)
    again = "openspiel.register(value[0]); print(value[1])"
    again = f"from tabletop_rules.adapters import openspiel; {again}"
    assert in_a_fresh_process((BARE, state), again) == str(state)
    assert "must be registered first" in in_a_fresh_process(loaded(countdown()), "")


def test_only_a_game_with_determinize_is_resampled():
    state = advanced(dealt(loaded(low_tide), 5), 3)
    sample = state.resample_from_infostate(0, lambda: 0.5)
    assert sample.information_state_string(0) == state.information_state_string(0)
    with pytest.raises(tr.SetupError, match="determinize"):
        dealt(loaded(BARE), 5).resample_from_infostate(0, lambda: 0.5)


def test_a_name_belongs_to_one_game_and_a_refusal_registers_nothing():
    first, new = countdown(), countdown()
    kind = type(loaded(first))
    register(first, first)
    assert type(loaded(first)) is kind
    load(quest_kids)
    for rival in (first, new, quest_kids):
        with pytest.raises(tr.SetupError, match=f"different game.*tabletop_{rival.INFO.name}"):
            register(new, countdown(name=rival.INFO.name))
    assert f"tabletop_{new.INFO.name}" not in pyspiel.registered_names()


def test_parts_come_from_register_or_the_tools_and_cannot_be_changed():
    def parts(view):
        return {"half": [0.5]}

    game = countdown()
    register(game, parts=parts)
    register(game, parts=parts)
    assert (dealt(loaded(game), 0).observation_tensor(0), loaded(game).fallback) == ([0.5], "")
    with pytest.raises(tr.SetupError, match="parts"):
        register(game, parts=lambda view: {"other": [0]})
    assert (loaded(TENSOR_TIDE).observation_tensor_size(), loaded(TENSOR_TIDE).fallback) == (20, "")
    assert "TOOLS.parts" in loaded(BARE).fallback


@pytest.mark.parametrize(
    ("games", "parts", "words"),
    [
        (["quest_kids"], None, "must be a game"),
        ([[low_tide]], None, "must be a game"),
        ([SimpleNamespace(INFO=low_tide.INFO)], None, "lacks Options"),
        ([countdown(name="count(down)")], None, "INFO.name"),
        ([countdown(attrs.make_class("Options", ["size"]))], None, "default"),
    ],
)
def test_what_cannot_be_registered_is_refused(games, parts, words):
    with pytest.raises(tr.SetupError, match=words):
        register(*games, parts=parts)


class Pace(enum.Enum):
    SLOW = "slow"
    FAST = "fast"


class Board(enum.Enum):
    SMALL = (2, 2)
    LARGE = (3, 3)


class Level(enum.IntEnum):
    LOW = 1
    HIGH = 2


def with_option(annotation, default):
    field = dataclasses.field(default_factory=lambda: default)
    return countdown(
        dataclasses.make_dataclass("Options", [("it", annotation, field)], frozen=True)
    )


NONE = -(2**31)


@pytest.mark.parametrize(
    ("annotation", "default", "written", "given", "meant"),
    [
        (int, -3, -3, -1, -1),
        (bool, False, False, True, True),
        (float, 1, 1.0, -0.25, -0.25),
        (str, "", "", "two words", "two words"),
        ("Unknown", 0.5, 0.5, 2.0, 2.0),
        (object, Pace.SLOW, "slow", " Fast", Pace.FAST),
        (Board, Board.LARGE, "LARGE", "small", Board.SMALL),
        (Level, Level.LOW, 1, 2, Level.HIGH),
        (Literal[2, 4], 4, 4, 2, 2),
        (int | None, None, NONE, -1, -1),
        (int | None, -1, -1, NONE, None),
        (float | None, 0.5, 0.5, float(NONE), None),
        (str | None, None, "", "none", "none"),
        (bool | None, None, "", "no", False),
        (Pace | None, Pace.FAST, "fast", "", None),
        (Level | None, None, -1, 1, Level.LOW),
        (Literal["none", None], "none", "none", "", None),
    ],
)
def test_an_option_travels_as_a_scalar(annotation, default, written, given, meant):
    game = with_option(annotation, default)
    assert repr(loaded(game).get_parameters()["it"]) == repr(written)
    assert game.given.it == default
    spiel = loaded(game, it=given)
    for again in (lambda: pyspiel.load_game(str(spiel)), lambda: pickle.loads(pickle.dumps(spiel))):
        game.given = None
        again()
        assert repr(game.given.it) == repr(meant)
    pyspiel.random_sim_test(spiel, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize(
    ("annotation", "default"),
    [
        (tuple[int, ...], (1, 2)),
        (int, 2**40),
        (float, float("inf")),
        (str, "a,b"),
        (str, "12"),
        (object, None),
        (Literal[1, "all"], 1),
        (Literal["true", "maybe"], "maybe"),
    ],
)
def test_an_option_that_no_scalar_can_hold_keeps_its_default_and_that_is_said(annotation, default):
    game = with_option(annotation, default)
    spiel = loaded(game)
    assert (set(spiel.get_parameters()), game.given.it) == ({"players", "max_moves"}, default)
    assert "set it," in spiel.fallback
    pyspiel.random_sim_test(spiel, num_sims=1, serialize=True, verbose=False)


def test_bounds_decide_what_stands_for_none_and_a_default_may_follow_another_option():
    @attrs.frozen(kw_only=True)
    class Options:
        limit: int | None = tr.option(3, low=0)
        shift: int | None = tr.option(None, low=-5)
        size = attrs.field(default=2)
        double = attrs.field(default=attrs.Factory(lambda self: 2 * self.size, takes_self=True))

    game = countdown(Options)
    loaded(game, limit=-1, shift=-1, size=5)
    assert game.given == Options(limit=None, shift=-1, size=5, double=10)


def test_options_with_a_taken_name_or_without_fields_are_left_out():
    class Plain(NamedTuple):
        size: int = 1

    taken = attrs.make_class("Options", {n: attrs.field(default=1) for n in ("name", "max_moves")})
    assert "name or max_moves" in loaded(countdown(taken), max_moves=3).fallback
    assert "size" in loaded(countdown(Plain)).fallback
    assert "components" in load(penyu_quest).fallback


@pytest.mark.parametrize(
    ("annotation", "default", "given"),
    [(Pace, Pace.SLOW, "brisk"), (Level, Level.LOW, 3), (str, "a", "a=b"), (float, 1, 1e999)],
)
def test_a_parameter_that_means_nothing_is_named(annotation, default, given):
    with pytest.raises(tr.SetupError) as caught:
        loaded(with_option(annotation, default), it=given)
    assert caught.value.field == "it"
