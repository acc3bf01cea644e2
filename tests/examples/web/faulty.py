"""A designer's game with a bug in a move, another in its bot's way, and a third in its view."""

from types import SimpleNamespace

import attrs

from examples import low_tide


def apply(state, move):
    if move.shell == 13:
        raise KeyError(13)
    return low_tide.apply(state, move)


def view(state, seat, *, recall=False):
    if recall or 20 in state.hands[0]:  # Only a bot asks with recall.
        raise ZeroDivisionError("division by zero")
    return low_tide.view(state, seat)


_INFO = attrs.evolve(low_tide.INFO, name="faulty")
FAULTY = SimpleNamespace(**vars(low_tide) | {"INFO": _INFO, "apply": apply, "view": view})
