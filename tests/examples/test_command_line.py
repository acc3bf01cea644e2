"""Naming a game or an option, a fault in an owner's file, and the way out of a command."""

import os
import signal
import subprocess
import sys
import types

import attrs
import pytest

import tabletop_rules as tr
from examples import low_tide
from examples.command_line import Problem, as_typed, find_game
from examples.terminal.options import read_components, read_options
from tabletop_rules.games import penyu_quest as penyu
from tests.helpers import ROOT


@pytest.mark.parametrize(
    "text",
    ["examples.low_tide", "examples:low_tide", "./examples/low_tide.py"],
)
def test_a_module_names_a_game(text, monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(sys, "path", [*sys.path])
    assert find_game(text) is low_tide


def test_a_file_anywhere_names_a_game_and_may_import_its_neighbour(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    (tmp_path / "my_neighbour.py").write_text("from examples import low_tide")
    (tmp_path / "my-game.py").write_text("from my_neighbour import low_tide as GAME")
    assert find_game(f"{tmp_path / 'my-game.py'}:GAME") is low_tide


@attrs.frozen(kw_only=True)
class Options(low_tide.Options):
    motto: str = tr.option("")
    luck: float = tr.option(0.0)
    wild: tuple[int, ...] | None = tr.option(None)


def test_an_option_is_read_as_its_type():
    game = types.SimpleNamespace(**{**vars(low_tide), "Options": Options})
    read = read_options(game, ["Hand Size=2", "motto=no", "luck=.5", "wild=1, 2"])
    assert read == Options(hand_size=2, motto="no", luck=0.5, wild=(1, 2))


def test_kids_names_quest_kids():
    assert find_game("Kids") is tr.GAMES["quest_kids"]


def test_a_fault_in_a_file_names_its_card(tmp_path):
    text = (ROOT / "examples/components/penyu_quest.toml").read_text(encoding="utf-8")
    file = tmp_path / "mine.toml"
    file.write_text(text.replace('"Perlis"', '"Perliss"').replace('"perlis"', '"perliss"'), "utf-8")
    with pytest.raises(Problem, match=r"cities\[\d+\]\.state: .* \(in 'Kangar'\)"):
        read_components(penyu, str(file))


@pytest.mark.parametrize(
    ("argument", "typed"),
    [
        (r"--resume=C:\Saves\game.json", r"--resume=C:\Saves\game.json"),
        (r"--resume=C:\Ann Lee\game.json", r'"--resume=C:\Ann Lee\game.json"'),
        ("--names=Al&Bo,O'Cy", '"--names=Al&Bo,O\'Cy"'),
        ('say "hi"', '"say ""hi"""'),
        ("my saves\\", '"my saves\\\\"'),
        ("a%OS%b", '"a"^%"OS"^%"b"'),
    ],
)
def test_on_windows_a_command_is_quoted_for_cmd(argument, typed, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        command = as_typed(["play", argument])
    assert command == f"play {typed}"


SLOW_TO_SAVE = """
import sys, time
try:
    print("playing", flush=True)
    time.sleep(60)
except KeyboardInterrupt:
    time.sleep(0.6)
    print("saved")
    sys.exit(130)
"""


@pytest.mark.skipif(os.name == "nt", reason="A signal to a process group stands in for Ctrl-C")
def test_without_exec_run_py_lets_its_child_finish_after_ctrl_c():
    child = [sys.executable, "-c", SLOW_TO_SAVE]
    parent = f"import os, run; exit(run.wait_for({child!r}, dict(os.environ)))"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", parent]
    with subprocess.Popen(command, cwd=ROOT, start_new_session=True, **pipes) as process:
        assert process.stdout.readline() == "playing\n"
        os.killpg(process.pid, signal.SIGINT)
        assert process.communicate(timeout=60) == ("saved\n", "")
    assert process.returncode == 130
