"""The optional dependencies stay optional."""

import subprocess
import sys

import pytest

OPTIONAL = ["numpy", "gymnasium", "pettingzoo", "pyspiel", "open_spiel"]


def run(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)


def test_importing_the_packages_loads_no_extra():
    code = f"import sys, tabletop_rules.adapters; print(sys.modules.keys() & {OPTIONAL})"
    assert run(code).stdout == "set()\n"


@pytest.mark.parametrize(
    ("module", "missing", "extras"),
    [
        ("pettingzoo", OPTIONAL, ["pettingzoo"]),
        ("pettingzoo", ["pettingzoo"], ["pettingzoo"]),
        ("openspiel", OPTIONAL, ["openspiel"]),
        ("openspiel", ["pyspiel"], ["openspiel"]),
        ("tensors", OPTIONAL, ["pettingzoo", "openspiel"]),
    ],
)
def test_a_missing_extra_is_named(module, missing, extras):
    hide = f"import sys; sys.modules.update(dict.fromkeys({missing}))"
    error = run(f"{hide}; import tabletop_rules.adapters.{module}").stderr.splitlines()[-1]
    assert error.startswith("ModuleNotFoundError")
    assert [e for e in ("pettingzoo", "openspiel") if f"tabletop-rules[{e}]" in error] == extras
