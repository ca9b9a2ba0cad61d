"""The store's format. Add a migration at the end; never change one that has been released."""

from contextlib import closing
from sqlite3 import Connection, DatabaseError
from typing import NamedTuple


class Migration(NamedTuple):
    tables: dict[str, str]  # New tables, and their columns.
    statements: tuple[str, ...] = ()  # Run once those tables are there.


MIGRATIONS = [
    Migration(
        {
            "settings": "name TEXT PRIMARY KEY, value TEXT NOT NULL",
            "lists": """id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, language TEXT NOT NULL,
                count INTEGER NOT NULL, entries TEXT NOT NULL""",
            "dealt": "language TEXT NOT NULL, word TEXT NOT NULL, PRIMARY KEY (language, word)",
            "matches": """id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE,
                process INTEGER NOT NULL, state TEXT NOT NULL""",
            "rounds": """id INTEGER PRIMARY KEY, day TEXT NOT NULL, mode TEXT NOT NULL,
                language TEXT NOT NULL, topic TEXT, word TEXT NOT NULL, clue TEXT, picture TEXT,
                rules TEXT NOT NULL, moves TEXT NOT NULL, misses INTEGER NOT NULL,
                helped INTEGER NOT NULL, won INTEGER NOT NULL""",
        }
    ),
    Migration(
        {
            "class_games": "code TEXT PRIMARY KEY, game TEXT NOT NULL",
            "pupils": """code TEXT NOT NULL, token TEXT NOT NULL, state TEXT NOT NULL,
                PRIMARY KEY (code, token)""",
        }
    ),
]


class Damaged(DatabaseError):
    """SQLite can read the file, but it does not hold what a store holds."""


class TooNew(DatabaseError):
    """A later release has changed the format."""


def version_of(connection: Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise TooNew
    return version


def check(connection: Connection) -> int:
    """The version of a store that is ours and has its tables; 0 for an empty file."""
    version = version_of(connection)
    found = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    wanted = {table for migration in MIGRATIONS[:version] for table in migration.tables}
    if version < 0 or not wanted <= found or (found and not version):
        raise Damaged
    return version


def migrate(connection: Connection) -> None:
    """Applies every migration that is due, or none."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[check(connection) :]:
            for table, columns in migration.tables.items():
                connection.execute(f"CREATE TABLE {table} ({columns})")
            for statement in migration.statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def lacks_columns(connection: Connection) -> bool:
    """Slower than `check`, so asked only after a statement has been refused."""
    columns = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    with closing(Connection(":memory:", isolation_level=None)) as sound:
        migrate(sound)
        return not set(sound.execute(columns)) <= set(connection.execute(columns))
