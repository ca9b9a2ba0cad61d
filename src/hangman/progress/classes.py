"""The class games of `hangman serve`, and their pupils. Each is a piece of JSON."""

import json
from typing import Any

from hangman.progress.database import Database

Record = dict[str, Any]


class ClassRecords:
    def __init__(self, database: Database) -> None:
        self._database = database

    def games(self) -> list[tuple[str, Record]]:
        query = "SELECT code, game FROM class_games ORDER BY rowid"
        return self._database.read(_decoded, query)

    def pupils(self, code: str) -> list[tuple[str, Record]]:
        query = "SELECT token, state FROM pupils WHERE code = ? ORDER BY rowid"
        return self._database.read(_decoded, query, code)

    def save_game(self, code: str, game: Record) -> None:
        upsert = "INSERT INTO class_games VALUES (?, ?) ON CONFLICT (code) DO UPDATE SET game = ?"
        self._database.write((upsert, (code, *[json.dumps(game)] * 2)))

    def delete_game(self, code: str) -> None:
        self._database.write(
            ("DELETE FROM pupils WHERE code = ?", (code,)),
            ("DELETE FROM class_games WHERE code = ?", (code,)),
        )

    def add_pupil(self, code: str, token: str, state: Record) -> None:
        insert = "INSERT OR REPLACE INTO pupils VALUES (?, ?, ?)"
        self._database.write((insert, (code, token, json.dumps(state))))

    def save_pupil(self, code: str, token: str, state: Record) -> None:
        """A pupil who was removed meanwhile stays removed."""
        update = "UPDATE pupils SET state = ? WHERE code = ? AND token = ?"
        self._database.write((update, (json.dumps(state), code, token)))

    def delete_pupil(self, code: str, token: str) -> None:
        self._database.write(("DELETE FROM pupils WHERE code = ? AND token = ?", (code, token)))


def _decoded(key: str, record: str) -> tuple[str, Record]:
    return key, json.loads(record)
