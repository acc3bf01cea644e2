"""The server's tables, in an SQLite file that only its owner may read."""

import os
import sqlite3
from functools import partial
from pathlib import Path

from examples.command_line import Problem
from examples.web.clock import Clock
from examples.web.hall import Hall
from examples.web.stored import table_from

FORMAT = 1
OURS = 0x54625275  # SQLite's `application_id`, which tells this file from any other database.
OWNER_ONLY = 0o600


class Database:
    def __init__(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            os.close(os.open(path, os.O_RDWR | os.O_CREAT, OWNER_ONLY))
            # Each statement is its own transaction. Only one thread at a time uses the file.
            self._file = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            self._check_format(path)
            for part in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
                if part.exists():  # SQLite gives any later journal the file's permissions.
                    part.chmod(OWNER_ONLY)
            # A kill loses nothing, and a move need not wait for the disk.
            self._file.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
            self._version, self._rows = self._read_version(), self._read_rows()
        except (OSError, sqlite3.Error) as error:
            raise _unusable(path, getattr(error, "strerror", error)) from None

    def _check_format(self, path: Path) -> None:
        kind, number, changes = (
            self._file.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version", "schema_version")
        )
        if not (kind or changes):
            self._file.executescript(f"""
                BEGIN IMMEDIATE;
                PRAGMA application_id = {OURS};
                PRAGMA user_version = {FORMAT};
                CREATE TABLE IF NOT EXISTS tables (id TEXT PRIMARY KEY, text TEXT NOT NULL);
                COMMIT;
            """)
        elif kind != OURS:
            raise _unusable(path, "it is another program's database")
        elif number != FORMAT:
            raise _unusable(path, f"it has format {number}, and this release reads {FORMAT}")

    def attach(self, hall: Hall) -> int:
        """Give the hall its tables, and keep them from now on. Returns how many stay shut."""
        opened = [table_from(id, text, hall) for id, text in self._rows.items()]
        tables = [table for table in opened if table]
        for table in tables:  # Nobody could play meanwhile, so a clock waits for the next move.
            if table.clock and table.clock.running:
                table.clock, table.revision = Clock(table.clock.seconds), table.revision + 1
        hall.tables += tables
        hall.store, hall.catch_up = self._store, partial(self._catch_up, hall)
        return len(opened) - len(tables)

    def _catch_up(self, hall: Hall) -> None:
        """Or this server would store its stale copy of a table over another server's moves."""
        if (version := self._read_version()) == self._version:
            return
        known, rows = self._rows, self._read_rows()
        self._version, self._rows = version, dict(rows)
        for id in known.keys() | rows.keys():
            if rows.get(id) != known.get(id):
                hall.adopt(id, rows.get(id, ""))

    def _read_version(self) -> int:
        """It changes only when another connection writes."""
        return int(self._file.execute("PRAGMA data_version").fetchone()[0])

    def _read_rows(self) -> dict[str, str]:
        return dict(self._file.execute("SELECT id, text FROM tables"))

    def _store(self, id: str, text: str) -> None:
        if text:
            self._file.execute("REPLACE INTO tables VALUES (?, ?)", (id, text))
            self._rows[id] = text
        else:
            self._file.execute("DELETE FROM tables WHERE id = ?", (id,))
            self._rows.pop(id, None)

    def close(self) -> None:
        self._file.close()


def _unusable(path: Path, why: object) -> Problem:
    return Problem(f"Cannot keep the tables in {path}: {why}. Choose another file with --store.")
