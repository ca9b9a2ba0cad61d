"""Real games: killed, crowded, and short of rights or room."""

import json
import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pytest

from hangman.progress.store import Store

START = """
import fcntl, json, os, resource, sys
from hangman.progress.store import Played, Store
CAT = Played("2026-01-01", "play", "en", None, "cat", None, None, "classic", (), 0, 0, True)
def play(store, rounds):
    warnings = []
    for _ in range(rounds):
        store.save_match("m", {}, CAT)
        warnings += filter(None, [store.take_warning()])
    print(json.dumps([len(store.history()), warnings]), flush=True)
def fill_disk(room):
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
"""


def start(script):
    pipe = subprocess.PIPE
    command = [sys.executable, "-c", START + script]
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)


def result(game):
    output = game.communicate(timeout=60)[0]
    assert game.returncode == 0
    return json.loads(output)


def stored():
    with closing(Store()) as store:
        assert store.database.rows("PRAGMA integrity_check") == [("ok",)]
        assert store.take_warning() is None
        return len(store.history())


def test_a_kill_loses_no_finished_round():
    moments = random.Random(1)
    for _ in range(12):
        before = stored()
        game = start("""
print(flush=True)
store = Store()
for count in range(len(store.history()) + 1, 10**9):
    store.save_match("m", {"rounds": count}, CAT)
    print(flush=True)
""")
        game.stdout.readline()
        time.sleep(moments.uniform(0, 0.04))
        game.kill()
        acknowledged = len(game.stdout.readlines())
        game.communicate()
        rounds = stored()
        assert rounds - before in (acknowledged, acknowledged + 1)
        with closing(Store()) as store:
            assert (store.match_state("m") or {"rounds": 0}) == {"rounds": rounds}


@pytest.mark.parametrize("damaged", [False, True])
def test_twelve_games_at_once_are_all_counted(home, damaged):
    if damaged:
        home.mkdir()
        (home / "progress.sqlite3").write_bytes(b"junk" * 999)
    games = [start("print(flush=True); input(); play(Store(), 20)") for _ in range(12)]
    for game in games:
        game.stdout.readline()
    for game in games:
        print(file=game.stdin, flush=True)
    assert sum(len(result(game)[1]) for game in games) == damaged
    assert stored() == 240
    assert [file.read_bytes() for file in home.glob("*damaged*")] == [b"junk" * 999] * damaged


def test_a_match_is_interrupted_only_once_its_game_is_gone():
    game = start("play(Store(), 1); input()")
    game.stdout.readline()
    with closing(Store()) as store:
        assert store.interrupted() == []
        game.kill()
        game.communicate()
        assert store.interrupted() == [("m", {})]


@pytest.mark.parametrize("ending", ["store.close()", "os._exit(0)"])
@pytest.mark.parametrize("what", [".", "progress.sqlite3"])
def test_read_only(monkeypatch, what, ending):
    user = "os.getuid() or os.setuid(65534); "  # Root may write anywhere.
    with tempfile.TemporaryDirectory() as folder:  # Another user cannot reach `tmp_path`.
        Path(folder).chmod(0o777)
        monkeypatch.setenv("HANGMAN_HOME", folder)
        result(start(f"{user}store = Store(); play(store, 2); {ending}"))
        locked = [Path(folder, what), *Path(folder).glob("*.sqlite3-*")]
        for file in locked:
            file.chmod(0o555)
        rounds, (warning,) = result(start(f"{user}play(Store(), 3)"))
        assert rounds == 5
        assert "read-only" in warning
        for file in locked:
            file.chmod(0o777)
        assert result(start(f"{user}play(Store(), 1)")) == [3, []]


@pytest.mark.parametrize("ending", ["store.close()", "os._exit(0)"])
@pytest.mark.parametrize(
    "opening",
    [
        "fill_disk(0); store = Store()",
        "store = Store(); fill_disk(0)",
        "store = Store(); fill_disk(200_000)",
    ],
)
def test_a_full_disk(opening, ending):
    result(start(f"store = Store(); play(store, 2); {ending}"))
    rounds, (warning,) = result(start(f"{opening}; play(store, 50)"))
    assert rounds == 52
    assert "full" in warning
    assert 2 <= stored() < 52


def test_a_later_version_that_was_killed_is_untouched(home):
    later = "store.database.write(('PRAGMA user_version = 99', ()))"
    result(start(f"store = Store(); play(store, 2); {later}; os._exit(0)"))
    files = [home / "progress.sqlite3", home / "progress.sqlite3-wal"]
    before = [file.read_bytes() for file in files]
    assert "later version" in result(start("play(Store(), 1)"))[1][0]
    assert [file.read_bytes() for file in files] == before
