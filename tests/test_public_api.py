"""The promised names. Add to the pinned list freely; never change what a line of it promises."""

import importlib
import inspect
import re

import attrs
import pytest

from tests.helpers import ROOT

REFERENCE = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
PINNED = ROOT / "tests" / "fixtures" / "public_api.txt"
SECTIONS = dict(re.findall(r"^## `?([\w. ]+)`?\n(.*?)(?=^## |\Z)", REFERENCE, re.M | re.S))
MODULES = [name for name in SECTIONS if name.startswith("tabletop_rules")]
NOT_PROMISED = {"deck_index"}
MADE_BY_THE_LIBRARY = {"State", "Match", "Env", "Kingdom"}


def call(function):
    """The names, kinds and plain defaults of the parameters."""
    parameters = [
        each.replace(
            annotation=each.empty,
            default=each.default if plain(each.default) or each.default is each.empty else ...,
        )
        for each in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(parameters))


def plain(value):
    return isinstance(value, int | float | str | tuple | None)


def described(name, value):
    if inspect.isfunction(value):
        yield name + call(value)
    elif inspect.isclass(value) and value.__module__.startswith("tabletop_rules"):
        short = value.__name__
        made_by_users = inspect.isfunction(value.__init__) and short not in MADE_BY_THE_LIBRARY
        yield name + (call(value) if made_by_users and not is_protocol(value) else "")
        fields = attrs.fields_dict(value) if attrs.has(value) and short != "State" else {}
        for member in sorted({*fields, *(vars(value) if short != "State" else ())} - NOT_PROMISED):
            if not member.startswith("_"):
                found = getattr(value, member, None)
                yield f"{name}.{member}" + (call(found) if inspect.isfunction(found) else "")
    else:
        yield name


def is_protocol(kind):
    return getattr(kind, "_is_protocol", False)


def surface():
    for name in MODULES:
        module = importlib.import_module(name)
        for member in module.__all__:
            yield from described(f"{name}.{member}", getattr(module, member))


def test_the_public_names_are_those_pinned():
    found, pinned = set(surface()), set(PINNED.read_text(encoding="utf-8").splitlines())
    assert sorted(pinned - found) == [], "These were promised."
    assert sorted(found - pinned) == [], "Pin these, or make them private."


@pytest.mark.parametrize("name", MODULES)
def test_the_reference_lists_every_public_name(name):
    text = SECTIONS[name] + (SECTIONS["Each game"] if ".games." in name else "")
    listed = set(re.findall(r"`(\w+)`", text))
    assert set(importlib.import_module(name).__all__) - listed == set()
