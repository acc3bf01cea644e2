"""The programs in `programs/` get precise types from strict mypy and from strict Pyright."""

import json
import subprocess
import sys
from pathlib import Path

from tests.helpers import ROOT
from tests.node import need, node

PROGRAMS = sorted((ROOT / "tests" / "programs").glob("*.py"))
WRONG_LINES = {
    (path.name, number)
    for path in PROGRAMS
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    if line.endswith("# Wrong.")
}


def assert_only_the_wrong_lines_are_reported(faults):
    """Each fault is a file, a line and a message."""
    found = {(Path(file).name, line): message for file, line, message in faults}
    assert {place: found[place] for place in found.keys() - WRONG_LINES} == {}
    assert found.keys() == WRONG_LINES != set()


def test_strict_mypy(tmp_path):
    command = [sys.executable, "-m", "mypy", "--strict", "--output=json", "--cache-dir", tmp_path]
    result = subprocess.run([*command, *PROGRAMS], cwd=ROOT, capture_output=True, encoding="utf-8")
    assert (result.returncode, result.stderr) == (1, ""), result.stdout
    faults = map(json.loads, result.stdout.splitlines())
    assert_only_the_wrong_lines_are_reported(
        (fault["file"], fault["line"], fault["message"]) for fault in faults
    )


def test_strict_pyright(tmp_path):
    """From a project elsewhere, so that the library is held to the rules for an installed one."""
    need("pyright")
    settings = {"typeCheckingMode": "strict", "extraPaths": [str(ROOT)]}
    (tmp_path / "pyrightconfig.json").write_text(json.dumps(settings), encoding="utf-8")
    for path in PROGRAMS:
        (tmp_path / path.name).write_bytes(path.read_bytes())
    pyright = ROOT / "node_modules" / "pyright" / "index.js"
    result = node(pyright, "--outputjson", "--pythonpath", sys.executable, cwd=tmp_path)
    report = json.loads(result.stdout)
    assert report["summary"]["filesAnalyzed"] == len(PROGRAMS)
    assert_only_the_wrong_lines_are_reported(
        (fault["file"], fault["range"]["start"]["line"] + 1, fault["message"])
        for fault in report["generalDiagnostics"]
    )
