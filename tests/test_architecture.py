"""The library is pure, and its imports point one way."""

import ast
import subprocess
import sys

import pytest

from tests.helpers import ROOT

PACKAGE = ROOT / "src" / "tabletop_rules"
LAYERS = ["core", "games", "match", "data", "saves", "bots", "testing", "adapters"]
MODULES = {
    path.relative_to(PACKAGE).with_suffix("").as_posix(): ast.parse(path.read_bytes())
    for path in sorted(PACKAGE.rglob("*.py"))
    if path != PACKAGE / "__init__.py"
}
PURE = [name for name in MODULES if not name.startswith(("testing", "adapters"))]

# Modules with no files, network, clock, environment or random generator in them.
HARMLESS = {
    *("attrs", "cattrs", "tabletop_rules", "typing_extensions"),
    *(
        "collections",
        "contextlib",
        "copy",
        "dataclasses",
        "difflib",
        "enum",
        "functools",
        "hashlib",
    ),
    *("heapq", "importlib", "itertools", "json", "math", "operator", "re", "statistics"),
    *("numbers", "string", "struct", "types", "typing", "unicodedata"),
}


def imports(name):
    for node in ast.walk(MODULES[name]):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_imports_point_only_towards_the_core():
    backwards = [
        (name, path[1])
        for name in MODULES
        for path in imports(name)
        if path[0] == "tabletop_rules" and LAYERS.index(path[1]) > LAYERS.index(name.split("/")[0])
    ]
    assert backwards == []


def test_a_game_imports_no_other_game():
    for name in MODULES:
        if name.startswith("games/") and name != "games/__init__":
            games = {path[2] for path in imports(name) if path[:2] == ["tabletop_rules", "games"]}
            assert games <= {name.split("/")[1]}, name


def test_the_pure_layers_import_nothing_with_side_effects():
    assert {path[0] for name in PURE for path in imports(name)} - HARMLESS == set()


def test_the_pure_layers_neither_print_nor_open_nor_rebind_globals():
    for name in PURE:
        nodes = list(ast.walk(MODULES[name]))
        assert not {n.id for n in nodes if isinstance(n, ast.Name)} & {"print", "open", "input"}, (
            name
        )
        assert not any(isinstance(node, ast.Global) for node in nodes), name


@pytest.mark.parametrize("module", ["tabletop_rules", "tabletop_rules.bots"])
def test_importing_loads_no_optional_dependency(module):
    code = f"import sys, {module}; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "attrs" in loaded
    assert not loaded & {"hypothesis", "numpy", "pettingzoo", "gymnasium", "pyspiel", "rich"}


def test_the_example_game_uses_public_names_alone():
    lines = (ROOT / "examples" / "low_tide.py").read_text(encoding="utf-8").splitlines()
    assert {line for line in lines if "tabletop_rules" in line} == {"import tabletop_rules as tr"}
