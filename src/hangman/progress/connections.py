"""The two ways to open a store: on disk, or as a copy in memory."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from hangman.progress.files import has_log
from hangman.progress.migrations import MIGRATIONS, check, migrate


def on_disk(path: Path, patience: float) -> Connection:
    if has_log(path):
        # Closing a connection that can write would fold the log into a file that may not be ours.
        with closing(_connect(f"{path.as_uri()}?mode=ro", patience)) as reader:
            check(reader)
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError  # SQLite would leave read-only logs, to outlast the fault.
    connection = _connect(path.as_uri(), patience)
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
        logged = ("mode=ro", "mode=ro&readonly_shm=1") if has_log(path) else ()
        for way in (*logged, "mode=ro&immutable=1"):
            with suppress(sqlite3.Error, ValueError):
                return _copy(f"{path.as_uri()}?{way}")
    connection = _connect(":memory:")
    migrate(connection)
    return connection


def _copy(uri: str) -> Connection:
    copy = _connect(":memory:")
    try:
        with closing(_connect(uri)) as source:
            source.execute("BEGIN")
            check(source)  # Takes the read lock, for which `backup` would wait for ever.
            source.backup(copy)
        migrate(copy)
    except BaseException:
        copy.close()
        raise
    return copy


def _connect(uri: str, patience: float = 0) -> Connection:
    connection = sqlite3.connect(
        uri, patience, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.text_factory = bytes.decode  # Garbled text is then a UnicodeDecodeError.
    return connection
