"""The terminal on real pipes and a real keyboard queue."""

import os
import select
import subprocess
import sys

import pytest

from examples.terminal.screen import Screen
from tests.helpers import ROOT


def run(*arguments, typed=b"", encoding="utf-8"):
    command = [sys.executable, "-m", "examples.terminal", *arguments]
    environment = {**os.environ, "PYTHONIOENCODING": encoding}
    done = subprocess.run(
        command, cwd=ROOT, env=environment, input=typed, capture_output=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout


def test_bytes_that_are_no_text_are_refused_and_play_goes_on():
    shown = run(typed=b"2\r\n\xff\r\n\r\n")
    assert shown.index(b"Cannot read") < shown.index(b"Seat 0 draws")


def test_a_name_that_the_terminal_cannot_spell_is_no_error(tmp_path):
    pieces = (ROOT / "examples/components/quest_kids.toml").read_text(encoding="utf-8")
    box = tmp_path / "box.toml"
    box.write_text(pieces.replace('"Mason"', '"梅森"'), encoding="utf-8")
    shown = run("quest", "--self-play", "--seed", "1", "--components", box, encoding="ascii")
    assert b"recruits ??." in shown


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_an_enter_pressed_too_early_does_not_end_a_pause(monkeypatch):
    keyboard, terminal = os.openpty()
    with open(keyboard, "wb", buffering=0) as keys, open(terminal) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        monkeypatch.setattr("builtins.input", lambda: keys.write(b"now\n") and stdin.readline())
        keys.write(b"\n")
        assert select.select([stdin], [], [], 60)[0]
        assert Screen().pause("Ready?") == "now"
