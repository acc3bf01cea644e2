"""Saves and records. A file is replaced whole, and only if this sitting last used it."""

import os
import stat
import tempfile
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

import attrs

import tabletop_rules as tr
from examples.command_line import Problem, read_file

MAX_BYTES = 40_000_000  # The longest save, at four bytes a character.

AnyRecord = tr.Record[Any, Any, Any, Any, Any, Any]


@attrs.define
class SaveFile:
    name: str
    text: str | None = None  # As last read or written here.

    def text_of(self, match: tr.AnyMatch) -> str:
        return tr.dumps(match)

    @property
    def holds_a_save(self) -> bool:
        return (self.text or "").lstrip().startswith("{")

    def load(self, game: tr.AnyGame | None, seed: int, flag: str) -> AnyRecord:
        """A save or a record. The `seed` is for the chance that a record has not reached."""
        self.text = read_file(self.name, MAX_BYTES)
        try:
            if self.holds_a_save:
                return tr.Record(tr.loads(self.text, game=game))
            return tr.Record.parse(self.text, seed=seed, game=game)
        except tr.DataError as error:
            why = str(error).replace("pass game=", f"name it before {flag}")
            raise Problem(
                f"{self.name} is not a save or record that {flag} can read:\n{why}"
            ) from None

    def write(self, match: tr.AnyMatch) -> None:
        try:
            path = Path(os.path.realpath(os.path.expanduser(self.name)))
            text, there = (
                self.text_of(match),
                read_file(self.name, MAX_BYTES) if path.is_file() else None,
            )
            if path.exists() and there not in {text, self.text} - {None}:
                raise self._problem(tr.say("it is already in use, and is left alone"))
            if there != text and path.exists() and _read_only(path):
                raise self._problem(tr.say("it is read-only"))
            if there != text:
                _replace(path, text, new=there is None)
        except OSError as error:
            raise self._problem(error.strerror) from None
        except ValueError as error:  # A name that no file can have, or too long a game.
            raise self._problem(error) from None
        self.text = text

    def _problem(self, why: object) -> Problem:
        return Problem(tr.say("Cannot write {file}: {why}.", file=self.name, why=why))


@attrs.define(kw_only=True)
class RecordFile(SaveFile):
    names: Sequence[str]
    notes: dict[int, str]

    def text_of(self, match: tr.AnyMatch) -> str:
        notes = {count: note for count, note in self.notes.items() if count <= match.move_count}
        return str(tr.Record(match, self.names, notes))

    def comment(self, count: int, line: str) -> None:
        """Add to what is said of a move, unless an earlier review has said it."""
        lines = self.notes[count].split("\n") if count in self.notes else []
        self.notes[count] = "\n".join(lines if line in lines else [*lines, line])


def why_unsavable(match: tr.AnyMatch) -> str:
    """A warning if the library refuses to save this game, and otherwise nothing."""
    try:
        tr.dumps(match)
    except tr.DataError as error:
        return tr.say("This game cannot be saved, so leaving loses it ({why}).", why=error)
    return ""


def unused_name(match: tr.AnyMatch, folder: str = "") -> str:
    names = (os.path.join(folder, f"{match.game.INFO.name}-{n}.json") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _read_only(path: Path) -> bool:
    """Replacing a file asks only its folder's leave, and root may write anything."""
    return not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR)


def _replace(path: Path, text: str, *, new: bool) -> None:
    """A full disk or a Ctrl-C leaves the old file as it was."""
    handle, draft = tempfile.mkstemp(dir=path.parent, suffix=".part")
    try:
        with open(handle, "wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(handle)
        if new:  # Another sitting may have taken the name meanwhile.
            path.touch(0o600, exist_ok=False)
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
