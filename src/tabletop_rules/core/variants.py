"""Variants: games that take some of their members from another game, their parent."""

import sys
from collections.abc import Iterable
from typing import Any, Final

from tabletop_rules.core.annotations import fields
from tabletop_rules.core.protocol import MEMBERS, AnyGame, Info

RULES: Final = ("new_game", "to_move", "legal_moves", "apply", "score", "leaders", "outcome")
"""The rules functions."""


def parents_of(game: AnyGame, functions: Iterable[object] = ()) -> list[Any]:
    """The other games that define its members or these functions, and its base classes."""
    members = [getattr(game, name, None) for name in MEMBERS if name.islower()]
    homes = {id(home): home for home in map(_home, (*members, *functions))}
    bases = [base for base in type(game).__mro__[1:] if _has_info(base)]
    return [home for home in homes.values() if home is not game and _is_game(home)] + bases


def replaced_members(game: AnyGame, parent: object, names: Iterable[str] = RULES) -> list[str]:
    """Those of these members in which the game differs from the parent."""
    # A base class lacks the members that its instances get from elsewhere, and so does a subclass.
    peer = type(game) if isinstance(parent, type) and not isinstance(game, type) else game
    return [name for name in names if function_of(peer, name) != function_of(parent, name)]


def function_of(game: object, name: str) -> object:
    """A member, which for a method is the same on every instance and subclass."""
    member = getattr(game, name, None)
    return getattr(member, "__func__", member)


def outdated(game: AnyGame, name: str, relies_on: Iterable[str]) -> bool:
    """Whether a member is a parent's, and speaks for members that the game has replaced."""
    return any(
        not replaced_members(game, parent, [name]) and replaced_members(game, parent, relies_on)
        for parent in parents_of(game, [getattr(game, name)])
    )


def undeclared_changes(game: AnyGame, others: Iterable[AnyGame] = ()) -> list[str]:
    """The rules in which a game differs from a parent, or another game, that it could pass for."""
    alike = [parent for parent in parents_of(game) if _starts_alike(game, parent)]
    for other in (*others, *alike):
        if other.INFO.name == game.INFO.name and (
            changed := replaced_members(game, other, (*RULES, "ranks", "view", "events"))
        ):
            return changed
    return []


def _starts_alike(game: AnyGame, parent: object) -> bool:
    """Whether their options and setups have the same fields, so one save suits both."""
    return all(
        _field_names(getattr(parent, name, own)) == _field_names(own)
        for name, own in (("Options", game.Options), ("Setup", game.Setup))
    )


def _field_names(kind: type) -> list[str]:
    return [field.name for field in fields(kind)]


def same_game(one: AnyGame, other: AnyGame) -> bool:
    """`INFO` tells, unless a variant has kept its parent's."""
    if one is other or one.INFO != other.INFO:
        return one is other
    return not replaced_members(one, other, {*undeclared_changes(one), *undeclared_changes(other)})


def _home(function: object) -> object:
    """The object of a method, or else the nearest module or package around it that is a game."""
    if (owner := getattr(function, "__self__", None)) is not None:
        return owner
    name = getattr(function, "__module__", None) or ""
    while name and not _is_game(sys.modules.get(name)):
        name = name.rpartition(".")[0]
    return sys.modules.get(name)


def _has_info(value: object) -> bool:
    return isinstance(getattr(value, "INFO", None), Info)


def _is_game(value: object) -> bool:
    return _has_info(value) and all(hasattr(value, name) for name in ("Options", "Setup", "apply"))
