from datetime import date

import pytest

from hangman.play.setup import Setup
from hangman.play.starting import start
from hangman.progress.store import Store


@pytest.fixture
def today():
    return date(2026, 3, 1)


@pytest.fixture
def store(home):
    store = Store()
    pets = [("cat", "It purrs"), ("dog", "It barks"), ("hen", None), ("pig", None)]
    store.keep_list("pets", "en", pets)
    yield store
    store.close()


@pytest.fixture
def begin(store, today):
    return lambda day=today, **choices: start(Setup(**choices), store, day)


@pytest.fixture
def finish():
    """Wins or loses the round, and gives its answer."""

    def finish(match, won=True):
        wrong = "zz"
        while not match.view.outcome:
            wrong += "z"
            match.guess(match.puzzle.entry.word if won else wrong)
        return "".join(match.view.answer)

    return finish
