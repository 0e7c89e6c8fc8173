"""Finished games on disk: an interrupted batch resumes from them, and a summary streams them in order."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pour_decisions.balance.batch import Batch, GameRecord
from pour_decisions.core.errors import InputError


def prepare_folder(folder: Path) -> Path:
    """Godot would import the plots of a folder inside the project, unless it holds a .gdignore."""
    try:
        fresh = not folder.exists() or not any(folder.iterdir())
        (folder / "games").mkdir(parents=True, exist_ok=True)
        if fresh:
            (folder / ".gdignore").touch()
    except OSError as error:
        raise InputError(f"cannot write in this folder: {error.strerror}", folder) from error
    return folder


class Journal:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        # A game lost to a power cut is simply played again, so a write need not wait for the disk.
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")
        database.execute("CREATE TABLE IF NOT EXISTS games (number INTEGER PRIMARY KEY, record TEXT NOT NULL)")

    def count(self, games: int) -> int:
        return int(self._database.execute("SELECT count(*) FROM games WHERE number <= ?", (games,)).fetchone()[0])

    def missing(self, games: int) -> Iterator[int]:
        for number in range(1, games + 1):
            if not self._database.execute("SELECT 1 FROM games WHERE number = ?", (number,)).fetchone():
                yield number

    def add(self, number: int, record: GameRecord) -> None:
        self._database.execute("INSERT OR IGNORE INTO games VALUES (?, ?)", (number, json.dumps(record)))

    def records(self, games: int) -> Iterator[GameRecord]:
        for (text,) in self._database.execute("SELECT record FROM games WHERE number <= ? ORDER BY number", (games,)):
            yield json.loads(text)


@contextmanager
def open_journal(folder: Path, batch: Batch) -> Iterator[Journal]:
    """The file is named by the batch's key, so games of other content, options or code are never found in it."""
    path = folder / "games" / f"{batch.key}.sqlite"
    try:
        with closing(sqlite3.connect(path, timeout=60, isolation_level=None)) as database:
            yield Journal(database)
    except (sqlite3.Error, json.JSONDecodeError) as error:
        raise InputError(f"cannot keep games in this file ({error}); delete it to play them again", path) from error
