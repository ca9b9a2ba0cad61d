"""The one way of saving. All that is kept is a record: a piece of JSON under a key.

A change waits in an outbox until the disk takes it, and reading sees the outbox too. So no fault
of the storage stops a game, and saving catches up by itself when the fault ends.
"""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import Any, TypeVar

from hangman.progress.connections import in_memory, on_disk
from hangman.progress.files import default_path, identity, set_aside
from hangman.progress.migrations import SAVE, Damaged, Key, TooNew, check, row_of
from hangman.text import Message, _

T = TypeVar("T")
PATIENCE = 2.0  # Seconds to wait for another program's lock, the first time.
FAULTS = (sqlite3.DatabaseError, OSError, UnicodeDecodeError)
NONSENSE = (ValueError, TypeError, LookupError, AttributeError)
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
SHARING_VIOLATION = 32  # Windows' error.
SELECT = """SELECT owner, kind, name, value, checksum FROM records
    WHERE owner = ? AND kind BETWEEN ? AND ? AND name BETWEEN ? AND ? ORDER BY rowid"""
LAST = "\U0010ffff"


class Records:
    def __init__(self, path: Path | None = None) -> None:
        self.path = (path or default_path()).absolute()
        self.trouble: Message | None = None  # Why nothing is being saved just now.
        self.loss: Message | None = None  # What was found damaged.
        self._told: Message | None = None
        self._outbox: dict[Key, str | None] = {}
        self._in_use: dict[Key, str] = {}  # What a new file is given, if this one is set aside.
        self._connection: sqlite3.Connection | None = None
        self._file: int | None = None  # Which file was last open, to notice when it is replaced.
        self._is_on_disk = self._is_held = False
        self._lock = RLock()
        self.put({})

    def put(self, changes: Mapping[Key, object]) -> None:
        """Saves all of them, or none yet. None deletes a record."""
        with self._lock:
            for key, value in changes.items():
                if value is None:
                    self._outbox[key] = None
                    self._in_use.pop(key, None)
                else:
                    self._outbox[key] = self._in_use[key] = json.dumps(value, check_circular=False)
            if not self._is_held:
                self._catch_up(0 if self.trouble else PATIENCE)

    @contextmanager
    def together(self) -> Iterator[None]:
        """All that is put meanwhile shares one transaction, at the end."""
        with self._lock:
            self._is_held = True
            try:
                yield
            finally:
                self._is_held = False
                self.put({})

    def get(self, key: Key, build: Callable[[Any], T]) -> T | None:
        return self._read(*key, key[2], build, True).get(key[2])

    def all(
        self, owner: str, kind: str, build: Callable[[Any], T], start: str = "", use: bool = True
    ) -> dict[str, T]:
        """Those whose names begin with `start`, by name, oldest first. A glance is no `use`."""
        return self._read(owner, kind, start, start + LAST, build, use)

    def keys(self, owner: str) -> list[Key]:
        return list(self._rows(owner, "", LAST, "", LAST))

    def scrub(self) -> None:
        """What has been deleted leaves the log too, where it would still be readable."""
        with self._lock:
            self._attempt(lambda: self._connected().execute("PRAGMA wal_checkpoint(TRUNCATE)"))

    def take_warning(self) -> Message | None:
        """What the player has not yet been told about the storage."""
        warning, told = self.trouble or self.loss, self._told
        self._told = warning
        return None if warning == told else warning

    def close(self) -> bool:
        """Whether all is saved. What is not, after one last wait, is given up."""
        with self._lock:
            if self._outbox:
                self._catch_up(PATIENCE)
            self._outbox = {}
            self._disconnect()
            return not self.trouble

    def _read(
        self, owner: str, kind: str, first: str, last: str, build: Callable[[Any], T], use: bool
    ) -> dict[str, T]:
        """A record that `build` can make no sense of is set aside, alone."""
        found = {}
        with self._lock:
            for key, (value, is_sound) in self._rows(owner, kind, kind, first, last).items():
                try:
                    if not is_sound:
                        raise ValueError
                    found[key[2]] = build(json.loads(value))
                    if use:
                        self._in_use[key] = value
                except NONSENSE:
                    self.loss = _("A saved record was damaged, and is left out. The rest is whole.")
                    self.put({key: None, (owner, "damaged", f"{kind} {key[2]}"): value})
        return found

    def _rows(self, owner: str, *span: str) -> dict[Key, tuple[str, bool]]:
        """Each value between two kinds and two names, and whether its checksum is right."""
        with self._lock:
            self.put({})
            rows = self._attempt(lambda: self._connected().execute(SELECT, (owner, *span)))
            if rows is None:
                self._disconnect()
                rows = []
                # It may be damaged and stuck: Windows renames no file that another game has open.
                with suppress(*FAULTS):
                    rows = self._connected().execute(SELECT, (owner, *span)).fetchall()
            found: dict[Key, tuple[Any, bool]]
            found = {row[:3]: (str(row[3]), row == row_of(row[:3], row[3])) for row in rows}
            for key, value in self._outbox.items():
                if (
                    key[0] == owner
                    and span[0] <= key[1] <= span[1]
                    and span[2] <= key[2] <= span[3]
                ):
                    found[key] = value, True
            return {key: row for key, row in found.items() if row[0] is not None}

    def _catch_up(self, patience: float) -> None:
        def write() -> list[Any]:
            self._follow_file(patience)
            if self._outbox:
                with self._connected() as connection:
                    connection.execute(f"PRAGMA busy_timeout = {patience * 1000:.0f}")
                    connection.execute("BEGIN IMMEDIATE")
                    check(connection)  # A later release may have started since we did.
                    for key, value in self._outbox.items():
                        if value is None:
                            delete = "DELETE FROM records WHERE (owner, kind, name) = (?, ?, ?)"
                            connection.execute(delete, key)
                        else:
                            connection.execute(SAVE, row_of(key, value))
            self._outbox, self.trouble = {}, None
            return []

        self._attempt(write)

    def _attempt(self, action: Callable[[], Any]) -> list[Any] | None:
        """The rows that `action` gives, or None if the storage fails. Damage gets a new file."""
        file = identity(self.path)
        try:
            try:
                return list(action())
            except FAULTS as fault:
                if not (isinstance(fault, Damaged | UnicodeDecodeError) or _code(fault) in DAMAGE):
                    raise
            self._disconnect()
            if aside := set_aside(self.path, file):
                lost = _("Your saved progress was damaged, so it is set aside as {path}.")
                self.loss = lost.with_values(path=_shown(aside))
            self._follow_file(PATIENCE)
            return list(action())
        except FAULTS as fault:
            self.trouble = _trouble(fault).with_values(path=_shown(self.path))
            return None

    def _follow_file(self, patience: float) -> None:
        while (file := identity(self.path)) != self._file or not self._is_on_disk:
            connection = on_disk(self.path, patience)
            self._disconnect()
            if self._file not in (None, file):
                self._outbox = self._in_use | self._outbox
                self.loss = self.loss or _(
                    "The file of saved progress was set aside or replaced. "
                    "The games in play are saved in the new one."
                )
            self._connection, self._is_on_disk = connection, True
            self._file = file or identity(self.path)

    def _connected(self) -> sqlite3.Connection:
        self._connection = self._connection or in_memory(self.path)
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection, self._is_on_disk = None, False


def _trouble(fault: Exception) -> Message:
    if isinstance(fault, TooNew):
        return _("Progress is not saved: {path} is from a later version, and is left untouched.")
    is_in_use = getattr(fault, "winerror", 0) == SHARING_VIOLATION
    if is_in_use or isinstance(fault, TimeoutError) or _code(fault) == sqlite3.SQLITE_BUSY:
        return _("Progress is not saved until another program, which has {path} locked, lets go.")
    return _(
        "Progress is not saved until {path} can be written: is it read-only, or the disk full?"
    )


def _code(fault: Exception) -> int:
    """SQLite's primary result code, or 0."""
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF


def _shown(path: Path) -> str:
    return str(path).encode(errors="replace").decode()
