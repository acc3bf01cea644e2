import enum
import pickle
from typing import Annotated, Final, Literal, NewType

import attrs
import numpy as np
import pytest
from typing_extensions import TypeAliasType

import tabletop_rules as tr


class Weather(enum.Enum):
    CALM = "calm"
    HIGH_WIND = "high_wind"


class Word(str, enum.Enum):  # noqa: UP042 (its str() is not its value)
    TIME = "time"


def no_more_than_the_dice(options):
    if options.wild > options.dice:
        raise tr.SetupError("wild", "must not be more than the dice")
    return options.wild


@attrs.frozen(kw_only=True)
class Options:
    plain: int = 3
    dice: int = tr.option(5, title="Dice", low=1, high={2: 10, 3: 6})
    ending: Literal["last_one", "time"] = tr.option("last_one", titles={"time": "On the clock"})
    rounds: int | None = tr.option(None, low=1, only_with={"ending": "time"})
    wild: int = tr.option(0, low=0, check=no_more_than_the_dice)
    loud: bool = tr.option(False)
    sides: Literal[6, 8] = tr.option(6)
    weather: Weather = tr.option(Weather.CALM)
    luck: float = tr.option(0.5, low=0, high=1)
    colours: tuple[Literal["red", "blue"], ...] = tr.option(())
    motto: str = tr.option("")


def faults(call, *arguments, **keywords):
    with pytest.raises(tr.SetupError) as caught:
        call(*arguments, **keywords)
    return [fault.where for fault in caught.value.faults]


@pytest.mark.parametrize(
    ("name", "given", "clean"),
    [
        ("dice", np.int8(3), 3),
        ("ending", " Last One", "last_one"),
        ("ending", Word.TIME, "time"),
        ("loud", np.True_, True),
        ("sides", np.int64(8), 8),
        ("weather", "High wind", Weather.HIGH_WIND),
        ("luck", 1, 1.0),
        ("colours", "Blue, red", ("blue", "red")),
        ("colours", {"red", "blue"}, ("blue", "red")),
        ("motto", Word.TIME, "time"),
    ],
)
def test_a_value_is_kept_in_its_plain_form(name, given, clean):
    value = getattr(Options(**{name: given}), name)
    assert (value, type(value)) == (clean, type(clean))


@pytest.mark.parametrize(
    ("name", "given"),
    [
        *(("dice", value) for value in (0, 11, True, "3", None, 2.5)),
        *(("luck", value) for value in (1.5, float("nan"), True, "0")),
        ("ending", "never"),
        ("ending", ["time"]),
        ("loud", 1),
        ("sides", "6"),
        ("weather", 3),
        ("colours", 3),
        ("motto", 3),
        ("rounds", 2),
        ("wild", 6),
    ],
)
def test_a_bad_value_is_named(name, given):
    assert faults(Options, **{name: given}) == [name]


def test_faults_come_together():
    assert faults(Options, loud=0, wild=9, rounds=2, colours=["red", "x"]) == [
        "loud",
        "colours[1]",
        "rounds",
        "wild",
    ]


def test_no_option_is_judged_by_a_faulty_one():
    assert faults(Options, dice=99, wild=9, ending="tiem", rounds=2) == ["dice", "ending"]


def test_a_bound_may_depend_on_the_players():
    options = Options(dice=7)
    assert tr.check_options(options, Options, 2) is options
    assert faults(tr.check_options, options, Options, 3) == ["options.dice"]
    assert tr.check_options(None, Options, 3) == Options()


@attrs.frozen(kw_only=True)
class Wild:
    dice: int = tr.option(5)
    jokers: bool = tr.option(False)
    wild: int = tr.option(
        3, high={2: 4, 3: 2}, only_with={"jokers": True}, check=no_more_than_the_dice
    )
    faces: tuple[int, ...] = tr.option(attrs.Factory(lambda: [1]), only_with={"jokers": True})


def test_an_option_that_does_not_count_must_keep_its_default():
    assert faults(Wild, wild=2, faces=[6]) == ["wild", "faces"]
    assert Wild(wild=np.int8(3), faces=[1]) == Wild()
    assert Wild(jokers=True, wild=2, faces=[6]).wild == 2


def test_a_default_that_does_not_count_is_not_judged():
    assert tr.check_options(Wild(dice=1), Wild, 3).wild == 3
    assert faults(Wild, dice=1, jokers=True) == ["wild"]
    assert faults(tr.check_options, Wild(jokers=True), Wild, 3) == ["options.wild"]


def test_an_annotation_may_be_wrapped_or_named():
    @attrs.frozen
    class Wrapped:
        seat: NewType("Seat", int) = tr.option(0, low=0)
        dice: Final[Annotated[int | None, "each"]] = tr.option(None, low=1)
        side: TypeAliasType("Side", Literal["left", "right"]) = tr.option("left")

    assert Wrapped(side="Right").side == "right"
    assert faults(Wrapped, seat=-1, dice=0, side="up") == ["seat", "dice", "side"]


def test_a_subclass_checks_old_options_and_new():
    @attrs.frozen(kw_only=True)
    class More(Options):
        cups: int = tr.option(1, low=1)

    assert faults(More, cups=0, dice=0) == ["dice", "cups"]
    assert attrs.evolve(More(), ending="TIME").ending == "time"


def test_an_option_shows_in_the_repr():
    assert "dice=4" in repr(Options(dice=4))


def test_options_pickle_and_hash():
    options = Options(colours=["red"])
    assert {pickle.loads(pickle.dumps(options))} == {options}


@pytest.mark.parametrize("keywords", [{"titles": {"c": "C"}}, {"only_with": {"other": 1}}])
def test_a_declaration_that_names_what_is_not_there_is_refused(keywords):
    @attrs.frozen
    class Wrong:
        letter: Literal["a", "b"] = tr.option("a", **keywords)

    assert faults(Wrong) == ["letter"]


def test_the_value_for_old_saves_must_be_one_that_the_option_takes():
    @attrs.frozen
    class Wrong:
        dice: int = tr.option(5, low=1, formerly=0)

    assert faults(Wrong) == ["dice.formerly"]
