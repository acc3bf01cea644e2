"""The library is pure, and a game is one folder. Import Linter checks the layers and circles."""

import ast
import re
import subprocess
import sys

import pytest

import tabletop_rules as tr
from tests.helpers import ROOT

PACKAGE = ROOT / "src" / "tabletop_rules"
MODULES = {
    path.relative_to(PACKAGE).with_suffix("").as_posix(): ast.parse(path.read_bytes())
    for path in sorted(PACKAGE.rglob("*.py"))
    if path != PACKAGE / "__init__.py"
}
PURE = [name for name in MODULES if not name.startswith(("testing", "adapters"))]
FOR_TOOLS = {"hypothesis", "numpy", "random"}  # Only a generator with a seed of its own is used.

# Modules with no files, network, clock, environment or random generator in them.
HARMLESS = {
    *("attrs", "cattrs", "tabletop_rules", "typing_extensions", "array", "collections"),
    *(
        "contextlib",
        "contextvars",
        "copy",
        "dataclasses",
        "difflib",
        "enum",
        "functools",
        "hashlib",
        "heapq",
    ),
    *("importlib", "itertools", "json", "math", "numbers", "operator", "re", "statistics"),
    *("string", "struct", "sys", "types", "typing", "unicodedata", "weakref"),
}


def imports(name):
    for node in ast.walk(MODULES[name]):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_no_module_outside_the_games_names_one():
    named = re.compile("|".join(name.replace("_", ".?") for name in tr.GAMES), re.IGNORECASE)
    shared = [path for path in PACKAGE.rglob("*.py") if PACKAGE / "games" not in path.parents]
    assert [path for path in shared if named.search(path.read_text(encoding="utf-8"))] == []


def test_the_pure_layers_import_nothing_with_side_effects():
    for name in PURE:
        for_tools = "/tools/" in name or name in ("core/arrays", "core/dice")
        assert {path[0] for path in imports(name)} <= HARMLESS | (FOR_TOOLS if for_tools else set())
        assert all(path == ["random", "Random"] for path in imports(name) if path[0] == "random")


def test_the_pure_layers_neither_print_nor_open_nor_rebind_globals():
    for name in PURE:
        nodes = list(ast.walk(MODULES[name]))
        assert not {n.id for n in nodes if isinstance(n, ast.Name)} & {"print", "open", "input"}, (
            name
        )
        assert not any(isinstance(node, ast.Global) for node in nodes), name


def loaded_by(code):
    code = f"import sys, tabletop_rules as tr; {code}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", code], text=True).split())


@pytest.mark.parametrize("name", tr.GAMES)
def test_playing_loads_one_game_and_no_tool(name):
    loaded = loaded_by(f"tr.Match.start(tr.GAMES[{name!r}], 2, seed=1).view(0)")
    assert {each for each in tr.GAMES if f"tabletop_rules.games.{each}" in loaded} == {name}
    assert not loaded & {"cattrs", "tabletop_rules.data"}
    assert [each for each in loaded if ".tools." in each] == []


def test_bots_and_saves_load_no_optional_dependency():
    loaded = loaded_by(
        "from tabletop_rules import bots; "
        "[tr.dumps(bots.play(tr.Match.start(g, 2, seed=1), [bots.search(g, simulations=8)] * 2,"
        " seed=1, max_moves=4)) for g in tr.GAMES.values()]"
    )
    assert "cattrs" in loaded
    assert not loaded & {"hypothesis", "numpy", "pettingzoo", "gymnasium", "pyspiel", "rich"}


THREADS = """
import importlib, sys
from concurrent.futures import ThreadPoolExecutor
sys.setswitchinterval(1e-6)
with ThreadPoolExecutor(8) as threads:
    print(len(list(threads.map(importlib.import_module, sys.argv[1:]))))
"""


@pytest.mark.parametrize("order", [1, -1])
def test_threads_may_import_different_games_from_cold(order):
    names = [f"tabletop_rules.games.{name}" for name in tr.GAMES] + ["tabletop_rules"]
    command = [sys.executable, "-c", THREADS, *names[::order]]
    assert subprocess.check_output(command, text=True, timeout=120) == "4\n"


def test_the_example_game_uses_public_names_alone():
    lines = (ROOT / "examples" / "low_tide.py").read_text(encoding="utf-8").splitlines()
    assert {line for line in lines if "tabletop_rules" in line} == {"import tabletop_rules as tr"}
