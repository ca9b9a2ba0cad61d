"""A store of each released format must open whole, for good. Never remake these samples."""

import shutil
from datetime import date
from pathlib import Path

from hangman.play import starting
from hangman.play.practice import cards_to_learn
from hangman.play.school import School
from hangman.play.setup import remembered_setup
from hangman.progress.store import Store

SAMPLES = Path(__file__).with_name("samples")
TODAY = date(2026, 12, 25)


def test_format_1(tmp_path):
    store = Store(shutil.copyfile(SAMPLES / "format-1.sqlite3", tmp_path / "progress.sqlite3"))
    assert remembered_setup(store.settings()).pack == "fr/animals"
    assert store.list_named("Week 12")[1][1] == ["café", "a place for coffee", "Town", "☕"]
    assert [(it.mode, it.misses, it.won) for it in store.history()] == [
        ("play", 6, False),
        ("daily", 0, True),
        ("two-players", 0, True),
        ("play", 0, True),
    ]
    assert [card.entry.word for card in cards_to_learn(store.history())] == ["Straße"]

    offers = [starting.Interrupted(*match) for match in store.interrupted()]
    listed, duel = (starting.resume(offer, store, TODAY) for offer in offers)
    assert (listed.number, listed.view.lives, listed.view.tiles[-1]) == (2, 5, "e")
    assert listed.view.clue == "gives a reason"
    assert (duel.points, duel.view.tiles) == ([0, 1], (None, "t", "t", None, None))
    assert store.take_warning() is None
    store.close()


def test_format_2(tmp_path):
    store = Store(shutil.copyfile(SAMPLES / "format-2.sqlite3", tmp_path / "progress.sqlite3"))
    (game,) = School(store).class_games
    pupil = game.pupils["a" * 22]
    assert (game.lesson.title, game.lesson.rules, game.lesson.scene) == (
        "Week 12",
        "file",
        "balloons",
    )
    assert (pupil.number, pupil.view.tiles) == (2, (None, "e", None, None, None))
    assert b"'=1+1,otter,1,lost,6,0" in game.results_csv()
    assert store.take_warning() is None
    store.close()
