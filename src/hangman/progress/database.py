"""The one SQLite file. No fault of the storage stops a game: it goes on in memory."""

import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

from hangman.progress.connections import in_memory, on_disk
from hangman.progress.files import default_path, identity, set_aside, turn_at
from hangman.progress.migrations import Damaged, TooNew, lacks_columns, version_of

T = TypeVar("T")
Statement = tuple[str, Sequence[Any]]

PATIENCE = 5.0  # Seconds to wait for another program's lock.
FAULTS = (sqlite3.DatabaseError, OSError, UnicodeDecodeError)


class Database:
    """Holds text, numbers and NULL. A BLOB stands for text that has a lone surrogate in it."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = (path or default_path()).absolute()
        self.lasting = False  # Whether what is written reaches the disk.
        self._lock = Lock()
        self._warning: str | None = None
        self._file: int | None = None  # Which file is open, to notice when it is replaced.
        self._connection: sqlite3.Connection
        self._open()

    def rows(self, sql: str, *params: Any) -> list[tuple[Any, ...]]:
        return self.read(lambda *row: row, sql, *params)

    def read(self, build: Callable[..., T], sql: str, *params: Any) -> list[T]:
        """`build(*row)` for each row. A row that it cannot make sense of counts as damage."""

        def select() -> list[T]:
            rows = self._connection.execute(sql, _stored(params)).fetchall()
            try:
                return [build(*map(_restored, row)) for row in rows]
            except (ValueError, TypeError) as error:
                raise Damaged from error

        return self._run(select)

    def write(self, *statements: Statement) -> None:
        """Runs all of them, or none."""

        def transact() -> None:
            with self._connection as connection:
                connection.execute("BEGIN IMMEDIATE")
                version_of(connection)  # A later release may have started since we did.
                for sql, params in statements:
                    connection.execute(sql, _stored(params))

        self._run(transact)

    def take_warning(self) -> str | None:
        """What the player has not yet been told about the storage."""
        with self._lock:
            warning, self._warning = self._warning, None
        return warning

    def close(self) -> None:
        with self._lock:
            self._connection.close()
            self._file = None

    def _run(self, action: Callable[[], T]) -> T:
        with self._lock:
            if self._file is not None and self._file != identity(self.path):
                self._connection.close()  # Another game has set the file aside.
                self._open()
            while True:  # Each fault is a step down: to a new file, a copy, an empty store.
                try:
                    return action()
                except FAULTS as fault:
                    self._recover(fault)

    def _recover(self, fault: Exception) -> None:
        if _code(fault) == sqlite3.SQLITE_ERROR:
            if not lacks_columns(self._connection):
                raise fault  # The statement is wrong, not the storage.
            fault = Damaged()
        if isinstance(fault, sqlite3.IntegrityError | sqlite3.ProgrammingError | sqlite3.DataError):
            raise fault
        if not (self.lasting or _is_damage(fault)):
            raise fault
        self._connection.close()
        if not self.lasting:
            self._connection = in_memory()
        elif _is_damage(fault):
            self._open(damaged=self._file)
        else:
            self._leave_disk(fault)

    def _open(self, damaged: int | None = None) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with turn_at(self.path, PATIENCE):
                try:
                    if damaged is not None and damaged == identity(self.path):
                        raise Damaged
                    self._connection = on_disk(self.path, PATIENCE)
                except FAULTS as fault:
                    if not _is_damage(fault):
                        raise
                    self._warning = (
                        "Your saved progress was damaged, so it is set aside as "
                        f"{_shown(set_aside(self.path))} and a new record begins."
                    )
                    self._connection = on_disk(self.path, PATIENCE)
                self.lasting, self._file = True, identity(self.path)
        except FAULTS as fault:
            self._leave_disk(fault)

    def _leave_disk(self, fault: Exception) -> None:
        self.lasting, self._file = False, None
        self._connection = in_memory(None if isinstance(fault, TooNew) else self.path)
        if isinstance(fault, TooNew):
            cause = "is from a later version of Hangman and is left untouched"
        elif isinstance(fault, TimeoutError) or _code(fault) == sqlite3.SQLITE_BUSY:
            cause = "is locked by another program"
        else:
            cause = "cannot be written (it may be read-only, or the disk full)"
        self._warning = f"Progress will not be saved this time, as {_shown(self.path)} {cause}."


def _code(fault: Exception) -> int:
    """SQLite's primary result code, or 0."""
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF


def _is_damage(fault: Exception) -> bool:
    return (
        isinstance(fault, Damaged | UnicodeDecodeError)
        or _code(fault) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or str(fault) == "unsupported file format"  # A garbled header, with no code of its own.
    )


def _shown(path: Path) -> str:
    return str(path).encode(errors="replace").decode()


def _stored(params: Sequence[Any]) -> list[Any]:
    stored = list(params)
    for place, value in enumerate(params):
        if isinstance(value, str):
            try:
                value.encode()
            except UnicodeEncodeError:
                stored[place] = value.encode(errors="surrogatepass")
    return stored


def _restored(value: Any) -> Any:
    return value.decode(errors="surrogatepass") if isinstance(value, bytes) else value
