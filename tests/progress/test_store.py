import os
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from hangman.progress.store import Played, Store

CAT = Played("2026-01-01", "play", "en", "Pets", "cat", None, None, "classic", ("c",), 2, 0, True)


@pytest.fixture
def store():
    store = Store()
    yield store
    assert store.take_warning() is None
    store.close()


def test_everything_is_there_next_time_and_a_reset_keeps_lists_and_settings(store):
    store.remember(theme="dark", size=1)
    store.remember(size=[2, None])
    for name in ("a", "b", "a"):
        store.keep_list(name, "en", [("cat", None)])
        store.mark_dealt("en", name)
        store.save_match(name, {"of": name})
    store.forget_dealt("en", iter("b"))
    store.save_match("c", {}, CAT)
    store.save_match("c", None, CAT._replace(mode="daily"))

    again = Store()
    assert again.history() == [CAT, CAT._replace(mode="daily")]
    assert again.history("play") == [CAT]
    assert again.interrupted() == [("a", {"of": "a"}), ("b", {"of": "b"})]
    assert (again.match_state("b"), again.match_state("c")) == ({"of": "b"}, None)
    assert (again.dealt("en"), again.dealt("fr")) == ({"a"}, set())
    again.reset()
    assert (again.history(), again.interrupted(), again.dealt("en")) == ([], [], set())
    assert again.settings() == {"theme": "dark", "size": [2, None]}
    assert again.lists() == [("a", "en", 1), ("b", "en", 1)]
    again.delete_list("b")
    assert (again.list_named("a"), again.list_named("b")) == (("en", [["cat", None]]), None)
    again.close()


def test_a_lone_surrogate_comes_back(store):
    name = "caf\udce9"
    store.keep_list(name, "fr", [[name]])
    store.save_match(name, None, CAT._replace(topic=name))
    assert store.lists() == [(name, "fr", 1)]
    assert store.list_named(name) == ("fr", [[name]])
    assert store.history()[0].topic == name


def test_threads_share_a_store(store):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: store.save_match(str(number), {}, CAT), range(200)))
    assert len(store.history()) == 200


@pytest.mark.parametrize("wrong", ["SELECT nothing FROM", "INSERT INTO dealt VALUES (NULL, NULL)"])
def test_a_wrong_statement_is_raised_and_undoes_its_transaction(store, wrong):
    with pytest.raises(sqlite3.Error):
        store.database.write(("INSERT INTO dealt VALUES ('en', 'cat')", ()), (wrong, ()))
    assert store.dealt("en") == set()
    assert store.database.lasting


def test_the_default_place_is_the_user_data_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("HANGMAN_HOME")
    monkeypatch.setattr("platformdirs.user_data_dir", lambda name, **_: str(tmp_path / name))
    Store().close()
    assert (tmp_path / "hangman-classroom" / "progress.sqlite3").exists()


def test_the_folder_may_have_any_name(tmp_path):
    odd = os.fsdecode(b"\xff?") if sys.platform == "linux" else ""
    path = tmp_path / f"é #%41{odd}" / "progress.sqlite3"
    Store(path).close()
    assert path.exists()


def test_any_folder_name_will_do(tmp_path):
    path = tmp_path / "é ?#%41&" / "progress.sqlite3"
    store = Store(path)
    store.remember(scene="snowman")
    store.close()
    assert store.take_warning() is None
    assert path.stat().st_size
