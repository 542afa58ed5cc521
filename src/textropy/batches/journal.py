"""What a batch has done so far: an SQLite file in its folder, which is also the folder's lock."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from textropy.batches.work import Outcome
from textropy.errors import InputError
from textropy.readers.folders import BATCH_JOURNAL, is_hidden

FORMAT = 1
SCHEMA = f"""
BEGIN;
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT);
CREATE TABLE outcomes (key TEXT PRIMARY KEY, lasting INTEGER, facts TEXT);
CREATE TABLE tables (key TEXT, name TEXT, rows BLOB, PRIMARY KEY (key, name));
CREATE TABLE published (name TEXT PRIMARY KEY, key TEXT);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


@dataclass(frozen=True)
class Journal:
    """An outcome's key is a hash of what it depends on, so a changed input overwrites nothing."""

    database: sqlite3.Connection

    def _value(self, query: str, *arguments: str) -> Any:
        row = self.database.execute(query, arguments).fetchone()
        return row[0] if row else None

    def recall(self, name: str) -> Any:
        return json.loads(self._value("SELECT value FROM notes WHERE name = ?", name) or "null")

    def remember(self, name: str, value: Any) -> None:
        with self.database:
            self.database.execute("REPLACE INTO notes VALUES (?, ?)", (name, json.dumps(value)))

    def has(self, key: str) -> bool:
        return bool(self._value("SELECT lasting FROM outcomes WHERE key = ?", key))

    def facts(self, key: str) -> dict[str, Any]:
        return json.loads(self._value("SELECT facts FROM outcomes WHERE key = ?", key))

    def rows(self, key: str, table: str) -> bytes:
        return self._value("SELECT rows FROM tables WHERE key = ? AND name = ?", key, table)

    def add(self, key: str, outcome: Outcome) -> None:
        with self.database:
            entry = (key, outcome.lasting, json.dumps(outcome.facts, default=str))
            self.database.execute("REPLACE INTO outcomes VALUES (?, ?, ?)", entry)
            tables = ((key, name, rows) for name, rows in outcome.tables.items())
            self.database.executemany("REPLACE INTO tables VALUES (?, ?, ?)", tables)

    def published_count(self) -> int:
        return self._value("SELECT count(*) FROM published")

    def published_key(self, name: str) -> str | None:
        return self._value("SELECT key FROM published WHERE name = ?", name)

    def publish(self, keys: Iterator[tuple[str, str]]) -> None:
        with self.database:
            self.database.execute("DELETE FROM published")
            self.database.executemany("REPLACE INTO published VALUES (?, ?)", keys)

    def has_results(self) -> bool:
        return bool(self.published_count() or self._value("SELECT 1 FROM tables"))

    def clear(self) -> None:
        with self.database:
            for table in ("outcomes", "tables", "published"):
                self.database.execute(f"DELETE FROM {table}")


@contextmanager
def journal_in(folder: Path) -> Iterator[Journal]:
    path = folder / BATCH_JOURNAL
    try:
        folder.mkdir(parents=True, exist_ok=True)
        foreign = not path.exists() and any(not is_hidden(p.name) for p in folder.iterdir())
    except OSError as error:
        raise InputError(f"Cannot make the folder {folder}: {error.strerror}.") from error
    if foreign:
        raise InputError(f"{folder} holds other files. Give a new or empty folder as --out.")
    try:
        with closing(sqlite3.connect(path, timeout=0)) as database:
            # The lock lasts until the process ends, however it ends.
            for pragma in (
                "locking_mode = EXCLUSIVE",
                "journal_mode = WAL",
                "synchronous = NORMAL",
            ):
                database.execute(f"PRAGMA {pragma}")
            database.executescript("BEGIN EXCLUSIVE; COMMIT;")
            (found,) = database.execute("PRAGMA user_version").fetchone()
            if not found:
                database.executescript(SCHEMA)
            elif found != FORMAT:
                raise InputError(
                    f"The journal in {folder} has format {found}, and this textropy reads format "
                    f"{FORMAT}. Go on with the textropy that began it, or give another --out."
                )
            yield Journal(database)
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise InputError(f"Another batch is running in {folder}. Wait for it.") from error
        raise InputError(
            f"Cannot use the journal in {folder}: {error}. Check the disk, or give another --out."
        ) from error
