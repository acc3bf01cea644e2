import copy

import attrs
import pytest

from tabletop_rules.core.constructors import quick_constructor


@attrs.frozen
class Turn:
    seat: int
    phase: str
    actions: int = 1


def test_a_quick_constructor_takes_the_arguments_of_the_constructor():
    make = quick_constructor(Turn)
    assert make(2, "draw") == Turn(2, "draw", 1)
    assert make(2, actions=3, phase="act") == Turn(2, "act", 3)
    with pytest.raises(TypeError):
        make(2)


def test_what_it_makes_is_a_frozen_value_of_the_very_class():
    turn = quick_constructor(Turn)(2, "draw")
    assert type(turn) is Turn
    assert {turn, copy.deepcopy(turn)} == {Turn(2, "draw")}
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        turn.seat = 3
