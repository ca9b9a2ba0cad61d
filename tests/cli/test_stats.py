import json
from contextlib import closing

import pytest

from hangman.progress.store import Played, Store

CAT = Played("2026-01-01", "play", "en", "Pets", "cat", None, None, "classic", ("c",), 2, 0, True)


@pytest.fixture
def stats(hangman_command):
    with closing(Store()) as store:
        store.save_match("m", None, CAT)
        store.save_match("m", None, CAT._replace(word="ja\x1bzz", topic="\udce9", won=False))
    return lambda *arguments, **options: hangman_command("stats", *arguments, **options)


def played(stats):
    return json.loads(stats("--json").stdout)["played"]


def test_nothing_played(hangman_command):
    assert "No rounds" in hangman_command("stats").stdout


def test_report(stats):
    report = stats().stdout
    assert all(part in report for part in ("Played 2, won 1 (50%)", "Pets  ███", "jazz"))
    assert "\x1b" not in report
    assert json.loads(stats("--json").stdout)["topics"][0]["topic"] == "Pets"


def test_export(stats, tmp_path):
    stats("--export", tmp_path / "rounds.csv")
    table = (tmp_path / "rounds.csv").read_text("utf-8")
    assert table == stats("--export", "-").stdout
    assert len(table.splitlines()) == 3


@pytest.mark.parametrize("name", ["no/folder.csv", ".", "progress.sqlite3", "progress.sqlite3-wal"])
def test_a_refused_export_stops_a_reset(stats, home, name):
    result = stats("--export", home / name, "--reset", "--yes")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert played(stats) == 2


@pytest.mark.parametrize(
    ("options", "typed", "left"),
    [([], "", 2), ([], "no\n", 2), ([], "Yes\n", 0), (["--yes"], "", 0)],
)
def test_reset(stats, options, typed, left):
    assert stats("--reset", *options, typed=typed).returncode == 0
    assert played(stats) == left


def test_a_store_that_cannot_be_written_is_not_said_to_be_reset(stats):
    with closing(Store()) as store:
        store.database.write(("PRAGMA user_version = 99", ()))
    result = stats("--reset", "--yes")
    assert (result.returncode, result.stdout) == (1, "")
    assert "later version" in result.stderr
    assert "Nothing was reset" in result.stderr
