"""What the game keeps: settings, word lists, dealt words, open matches and finished rounds."""

import json
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from hangman.progress.database import Database, Statement


class Played(NamedTuple):
    """A finished round."""

    day: str  # An ISO date.
    mode: str  # play, daily, practice, two-players or evil.
    language: str
    topic: str | None
    word: str
    clue: str | None
    picture: str | None
    rules: str
    moves: tuple[str, ...]
    misses: int
    helped: int
    won: bool


COLUMNS = ", ".join(Played._fields)


class Store:
    """A row that is replaced gets the highest id, so ids give the order of the latest use."""

    def __init__(self, path: Path | None = None) -> None:
        self.database = Database(path)

    def close(self) -> None:
        self.database.close()

    def take_warning(self) -> str | None:
        return self.database.take_warning()

    def settings(self) -> dict[str, Any]:
        return dict(self.database.read(_with_json, "SELECT name, value FROM settings"))

    def remember(self, **values: Any) -> None:
        sql = "REPLACE INTO settings (name, value) VALUES (?, ?)"
        self.database.write(*((sql, (name, json.dumps(value))) for name, value in values.items()))

    def lists(self) -> list[tuple[str, str, int]]:
        """The name, language and length of each kept list, latest first."""
        return self.database.rows("SELECT name, language, count FROM lists ORDER BY id DESC")

    def keep_list(self, name: str, language: str, entries: Sequence[Sequence[str | None]]) -> None:
        sql = "REPLACE INTO lists (name, language, count, entries) VALUES (?, ?, ?, ?)"
        text = json.dumps([list(entry) for entry in entries])
        self.database.write((sql, (name, language, len(entries), text)))

    def list_named(self, name: str) -> tuple[str, list[list[str | None]]] | None:
        """Its language and entries."""
        sql = "SELECT language, entries FROM lists WHERE name = ?"
        return next(iter(self.database.read(_with_json, sql, name)), None)

    def delete_list(self, name: str) -> None:
        self.database.write(("DELETE FROM lists WHERE name = ?", (name,)))

    def dealt(self, language: str) -> set[str]:
        return set(self.database.read(str, "SELECT word FROM dealt WHERE language = ?", language))

    def mark_dealt(self, language: str, word: str) -> None:
        sql = "INSERT OR IGNORE INTO dealt (language, word) VALUES (?, ?)"
        self.database.write((sql, (language, word)))

    def forget_dealt(self, language: str, words: Iterable[str]) -> None:
        sql = "DELETE FROM dealt WHERE language = ? AND word = ?"
        self.database.write(*((sql, (language, word)) for word in words))

    def save_match(
        self, match_id: str, state: dict[str, Any] | None, finished: Played | None = None
    ) -> None:
        """Saves the match (None ends it) and the round just finished: both, or neither."""
        statements: list[Statement] = []
        if state is None:
            statements.append(("DELETE FROM matches WHERE name = ?", (match_id,)))
        else:
            sql = "REPLACE INTO matches (name, process, state) VALUES (?, ?, ?)"
            statements.append((sql, (match_id, os.getpid(), json.dumps(state))))
        if finished:
            row = finished._asdict() | {"moves": json.dumps(finished.moves)}
            sql = f"INSERT INTO rounds ({COLUMNS}) VALUES ({', '.join('?' * len(row))})"
            statements.append((sql, tuple(row.values())))
        self.database.write(*statements)

    def match_state(self, match_id: str) -> dict[str, Any] | None:
        sql = "SELECT state FROM matches WHERE name = ?"
        return next(iter(self.database.read(json.loads, sql, match_id)), None)

    def interrupted(self) -> list[tuple[str, dict[str, Any]]]:
        """The open matches that no other running game is playing, latest first."""
        matches = self.database.read(
            lambda process, *match: None if _is_another_game(process) else _with_json(*match),
            "SELECT process, name, state FROM matches ORDER BY id DESC",
        )
        return [match for match in matches if match]

    def history(self, mode: str | None = None) -> list[Played]:
        """Finished rounds, oldest first."""
        sql = f"SELECT {COLUMNS} FROM rounds WHERE mode = coalesce(?, mode) ORDER BY id"
        return self.database.read(_played, sql, mode)

    def reset(self) -> None:
        """Forgets what was played. Lists and settings stay."""
        tables = ("rounds", "matches", "dealt")
        self.database.write(*((f"DELETE FROM {table}", ()) for table in tables))


def _with_json(name: str, text: str) -> tuple[str, Any]:
    return name, json.loads(text)


def _played(*row: Any) -> Played:
    *start, moves, misses, helped, won = row
    return Played._make((*start, tuple(json.loads(moves)), int(misses), int(helped), bool(won)))


def _is_another_game(process: int) -> bool:
    if os.name != "posix" or process == os.getpid():  # On Windows, signal 0 is Ctrl-C.
        return False
    try:
        os.kill(process, 0)
    except PermissionError:
        return True
    except (ProcessLookupError, OverflowError):
        return False
    return True
