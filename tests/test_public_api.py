"""The promised names. They may grow: a new name, or a new argument with a default.

For a release, `python -m tests.test_public_api` prints the lines for a new fixture.
"""

import ast
import importlib
import inspect
import pkgutil
import re

import attrs
import pytest

from tests.helpers import ROOT

REFERENCE = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
FIXTURES = sorted((ROOT / "tests" / "fixtures").glob("public_api*.txt"))
PINNED = [line for path in FIXTURES for line in path.read_text(encoding="utf-8").splitlines()]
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


def parameters(signature):
    """By name, or by place if it has none: its place if it has one, and its default as text."""
    given = ast.parse(f"def f{signature}: ...").body[0].args
    placed = given.posonlyargs + given.args
    defaults = [None] * (len(placed) - len(given.defaults)) + given.defaults + given.kw_defaults
    found = {
        f"#{place}" if each in given.posonlyargs else each.arg: (
            place if each in placed else None,
            default and ast.unparse(default),
        )
        for place, (each, default) in enumerate(
            zip(placed + given.kwonlyargs, defaults, strict=True)
        )
    }
    return found | {
        star: (None, "()") for star, there in (("*", given.vararg), ("**", given.kwarg)) if there
    }


def keeps(promised, now):
    """Whether every call that fitted the promised signature still means the same."""
    old, new = parameters(promised), parameters(now)
    for name, (place, default) in old.items():
        by_place = [other for other in new if name[0] == "#" and new[other][0] == place]
        found = new.pop(by_place[0] if by_place else name, None)
        if not found or place not in (None, found[0]) or default not in (None, found[1]):
            return False
    return all(default for _, default in new.values())


def is_kept(line):
    name, bracket, rest = line.partition("(")
    module = max((each for each in MODULES if name.startswith(f"{each}.")), key=len)
    member = name.removeprefix(f"{module}.")
    if member.partition(".")[0] not in importlib.import_module(module).__all__:
        return False
    try:
        value = pkgutil.resolve_name(f"{module}:{member}")
    except AttributeError:
        return False
    return not bracket or keeps(bracket + rest, call(value))


def test_every_promised_name_is_kept():
    assert [line for line in PINNED if not is_kept(line)] == []


@pytest.mark.parametrize(
    ("now", "kept"),
    [
        ("(a, /, b, *, c=1, d=None)", True),
        ("(other, b=0, e=2, c=1)", True),
        ("(a, /, b, *, c=1, d)", False),
        ("(a, /, b)", False),
        ("(a, /, renamed, *, c=1)", False),
        ("(a, b, /, *, c=1)", False),
        ("(a, /, *, b, c=1)", False),
        ("(a, /, e=2, b=0, *, c=1)", False),
        ("(a, /, b, *, c=2)", False),
        ("(a, /, b, *, c)", False),
    ],
)
def test_a_signature_may_grow_but_not_change(now, kept):
    assert keeps("(a, /, b, *, c=1)", now) is kept


@pytest.mark.parametrize("name", ["gone", "Match.gone", "core", "dumps(text)"])
def test_a_lost_name_is_noticed(name):
    assert not is_kept(f"tabletop_rules.{name}")


@pytest.mark.parametrize("name", MODULES)
def test_the_reference_lists_every_public_name(name):
    text = SECTIONS[name] + (SECTIONS["Each game"] if ".games." in name else "")
    listed = set(re.findall(r"`(\w+)`", text))
    assert set(importlib.import_module(name).__all__) - listed == set()


if __name__ == "__main__":
    print(*sorted(set(surface()) - set(PINNED)), sep="\n")
