import sqlite3
from contextlib import closing

import pytest

from hangman.progress import database
from hangman.progress.files import turn_at
from hangman.progress.migrations import MIGRATIONS, Migration
from hangman.progress.store import Played, Store

CAT = Played("2026-01-01", "play", "en", "Pets", "cat", None, None, "classic", ("c",), 2, 0, True)


@pytest.fixture
def path(home):
    """A store with one round in it."""
    with closing(Store()) as store:
        store.save_match("m", None, CAT)
    return home / "progress.sqlite3"


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def play():
    """How many rounds there are after one more, and the warning."""
    with closing(Store()) as store:
        store.history()
        store.save_match("m", None, CAT)
        result = len(store.history()), store.take_warning()
        store.remember(theme="dark")
        assert store.take_warning() is None
    return result


DAMAGE = {
    "junk": lambda path: path.write_bytes(b"junk" * 999),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:6000]),
    "later pages": lambda path: path.write_bytes(
        path.read_bytes()[:4096].ljust(path.stat().st_size, b"\xff")
    ),
    "foreign": lambda path: (path.unlink(), sql(path, "CREATE TABLE recipes (name)")),
    "no table": lambda path: sql(path, "DROP TABLE dealt"),
    "no column": lambda path: sql(path, "ALTER TABLE rounds RENAME clue TO other"),
    "bad JSON": lambda path: sql(path, "UPDATE rounds SET moves = '['"),
    "bad text": lambda path: sql(path, "UPDATE rounds SET word = CAST(x'ff' AS TEXT)"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_set_aside_and_never_overwritten(path, damage):
    kept = {}
    for number in (1, 2):
        DAMAGE[damage](path)
        aside = path.with_name(f"progress-damaged-{number}.sqlite3")
        kept[aside] = path.read_bytes()
        rounds, warning = play()
        assert rounds == 1
        assert aside.name in warning
    assert {aside: aside.read_bytes() for aside in kept} == kept
    assert play() == (2, None)


def test_the_log_is_set_aside_too(path):
    DAMAGE["junk"](path)
    path.with_name("progress.sqlite3-wal").write_bytes(b"log" * 99)
    play()
    assert path.with_name("progress-damaged-1.sqlite3-wal").read_bytes() == b"log" * 99


def test_a_running_game_follows_to_the_new_store(path):
    with closing(Store()) as running:
        DAMAGE["no table"](path)
        play()
        running.save_match("m", None, CAT)
    assert play() == (3, None)


def test_a_later_version_is_untouched(path):
    sql(path, "PRAGMA user_version = 99")
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    rounds, warning = play()
    assert rounds == 1
    assert "later version" in warning
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before


def test_a_lock_that_never_clears(path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.05)
    with turn_at(path, 0):
        results = [play()]
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        results.append(play())
    assert all(rounds == 2 and "locked" in warning for rounds, warning in results)


def test_a_home_that_is_no_folder(home):
    home.write_text("a file")
    assert "will not be saved" in play()[1]


@pytest.fixture
def migrations():
    released = len(MIGRATIONS)
    yield MIGRATIONS
    del MIGRATIONS[released:]


def test_migrations_apply_in_order_and_once(path, migrations):
    migrations.append(Migration({"badges": "name"}, ("INSERT INTO badges VALUES ('a')",)))
    migrations.append(Migration({}, ("UPDATE badges SET name = name || 'b'",)))
    assert [play(), play()] == [(2, None), (3, None)]
    assert sql(path, "SELECT name FROM badges") == [("ab",)]
    assert sql(path, "PRAGMA user_version") == [(len(migrations),)]


def test_a_failed_migration_changes_nothing(path, migrations):
    before = path.read_bytes()
    migrations.append(Migration({"badges": "name NOT NULL"}))
    migrations.append(Migration({}, ("INSERT INTO badges SELECT clue FROM rounds",)))
    assert "will not be saved" in play()[1]
    assert path.read_bytes() == before
