"""Installed into a clean environment, the library plays every game."""

import shutil
import subprocess
import sys
import venv

import pytest

from tests.helpers import ROOT

PROGRAM = """
import importlib.metadata, importlib.resources, sys
import tabletop_rules as tr
from tabletop_rules import bots

assert tr.__file__.startswith(sys.prefix), tr.__file__
assert importlib.resources.files(tr).joinpath("py.typed").is_file()
for game in tr.GAMES.values():
    match = bots.play(tr.Match.start(game, 2, seed=1), [bots.heuristic(game)] * 2, seed=1)
    print(tr.loads(tr.dumps(match)).outcome.reason)
print(*sorted(each.name.lower().replace("_", "-") for each in importlib.metadata.distributions()))
"""


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip(*arguments, cwd):
    return run(sys.executable, "-m", "pip", *arguments, cwd=cwd)


def from_a_wheel(project):
    pip("wheel", "--no-deps", ".", cwd=project)
    return next(project.glob("*.whl"))


def from_a_git_url(project):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], [*who, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *step, cwd=project)
    return f"git+{project.as_uri()}"


@pytest.mark.parametrize("source", [from_a_wheel, from_a_git_url])
def test_an_installed_library_plays_every_game(source, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    project, home = tmp_path / "project", tmp_path / "venv"
    shutil.copytree(ROOT / "src", project / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, project)
    builder = venv.EnvBuilder()
    builder.create(home)
    python = builder.ensure_directories(home).env_exe
    pip("--python", python, "install", "--no-compile", source(project), cwd=tmp_path)
    assert run(python, "-c", PROGRAM, cwd=tmp_path).splitlines() == [
        "target",
        "deck",
        "all_matched",
        "attrs cattrs tabletop-rules typing-extensions",
    ]
