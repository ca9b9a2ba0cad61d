"""The two ways to open a store: on disk, or as a copy in memory."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from urllib.parse import quote

from hangman.progress.migrations import MIGRATIONS, check, migrate


def on_disk(path: Path, patience: float) -> Connection:
    if os.path.lexists(f"{path}-wal"):
        # Closing a connection that can write would fold the log into a file that may not be ours.
        with closing(_connect(path, "mode=ro", patience)) as reader:
            check(reader)
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError  # SQLite would leave read-only logs, to outlast the fault.
    connection = _connect(path, "mode=rwc", patience)
    try:
        version = check(connection)
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA journal_mode = WAL")
        if version < len(MIGRATIONS):
            migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def in_memory(path: Path | None = None) -> Connection:
    """A store that holds what is at `path` if that can be read, and otherwise nothing."""
    if path:
        # With no room to index the log, SQLite can do that in memory, or else do without the log.
        logged = ("mode=ro", "mode=ro&readonly_shm=1") if os.path.lexists(f"{path}-wal") else ()
        for way in (*logged, "mode=ro&immutable=1"):
            with suppress(sqlite3.Error, ValueError):
                return _copy(path, way)
    connection = _connect(":memory:")
    migrate(connection)
    return connection


def _copy(path: Path, way: str) -> Connection:
    copy = _connect(":memory:")
    try:
        with closing(_connect(path, way)) as source:
            source.execute("BEGIN")
            check(source)  # Takes the read lock, for which `backup` would wait for ever.
            source.backup(copy)
        migrate(copy)
    except BaseException:
        copy.close()
        raise
    return copy


def _connect(path: Path | str, way: str = "", patience: float = 0) -> Connection:
    # SQLite refuses the host name that `Path.as_uri` gives a folder on a Windows network.
    uri = f"file:{quote(os.fsencode(path), safe=':')}?{way}"
    connection = sqlite3.connect(
        uri, timeout=patience, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.text_factory = bytes.decode  # Garbled text is then a UnicodeDecodeError.
    return connection
