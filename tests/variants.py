"""The ways in which a user makes a variant of a game, and the manual's own example."""

from types import ModuleType, SimpleNamespace

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests


def exports(game):
    """What `from game import *` gives."""
    names = getattr(game, "__all__", [name for name in vars(game) if name[0] != "_"])
    return {name: getattr(game, name) for name in names}


def as_copy(game, **members):
    return SimpleNamespace(**vars(game) | members)


def as_module(game, **members):
    module = ModuleType("house_rules")
    vars(module).update(exports(game) | members)
    return module


def as_subclass(game, **members):
    def static(members):
        return {name: staticmethod(member) for name, member in members.items()}

    return type("House", (type("Stock", (), static(exports(game))),), static(members))()


def as_proxy(game, **members):
    class House:
        def __getattr__(self, name):
            return members[name] if name in members else getattr(game, name)

    return House()


each_way = pytest.mark.parametrize("variant", [as_copy, as_module, as_subclass, as_proxy])


def passed_on(game, name):
    """A function of the variant's own, which does just what the game's does."""
    return lambda *given, **named: getattr(game, name)(*given, **named)


class NoModesty:
    INFO = attrs.evolve(mythic_quests.INFO, name="no_modesty", title="No boast of 0")

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(mythic_quests, name)

    def legal_moves(self, state):
        return tuple(m for m in mythic_quests.legal_moves(state) if m != mythic_quests.Boast(0))

    def apply(self, state, move):
        after = mythic_quests.apply(state, move)
        if move == mythic_quests.Boast(0):
            raise tr.IllegalMoveError(move, "too_modest", "Boast at least one win.")
        return after
