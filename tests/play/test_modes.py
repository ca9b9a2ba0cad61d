from datetime import date, timedelta

import pytest

from hangman.game.errors import Mistake
from hangman.play.computer import ComputerGuesses
from hangman.play.daily import daily_entry
from hangman.play.starting import decline
from hangman.words.entry import Entry


def test_the_daily_word_depends_on_the_date_alone(begin, today):
    assert begin(mode="daily", seed=5).puzzle.entry == daily_entry("en", today)
    assert len({daily_entry("en", today + timedelta(days)) for days in range(30)}) == 30


def test_the_daily_word_cannot_be_restarted_or_played_twice(begin, finish, store, today):
    begin(mode="daily").guess("zzz")
    decline(store, today)
    match = begin(mode="daily")
    assert match.view.lives == 5
    finish(match, won=False)
    assert begin(mode="daily").view.outcome == "lost"
    assert len(store.history()) == 1


def test_the_daily_result_has_the_streak_and_spoils_nothing(begin, finish, today):
    finish(begin(mode="daily"))
    match = begin(today + timedelta(1), mode="daily")
    assert finish(match) not in match.shared_result
    assert match.shared_result.endswith("Streak: 2 days.")


def test_a_missed_word_comes_back_at_growing_intervals(begin, finish, today):
    finish(begin(word="walrus"), won=False)
    due, news = [], ""
    for days in range(45):
        try:
            assert finish(begin(today + timedelta(days), mode="practice")) == "walrus"
            due.append(days)
        except Mistake as problem:
            news = str(problem)
    assert due == [0, 1, 4, 11, 25]
    assert news.startswith("Nothing to practise")


def test_two_players_swap_and_score(begin, finish):
    match = begin(mode="two-players")
    for setter, won, points in [(1, True, [0, 1]), (2, False, [0, 2]), (1, False, [1, 2])]:
        assert (match.needs_secret, match.setter) == (True, f"Player {setter}")
        match.set_secret("walrus")
        assert match.heading == f"Player {3 - setter} guesses"
        finish(match, won)
        assert match.points == points


def test_evil_dodges_and_owns_up(begin):
    match = begin(mode="evil", list_name="pets")
    assert [match.guess(letter).latest.verdict for letter in "aoe"] == ["miss"] * 3
    assert match.guess("pig").outcome == "won"
    assert "cheated" in match.ending
    dodges = [(dodge.words_left, dodge.dropped) for dodge in match.dodges()]
    assert dodges == [(3, "cat"), (2, "dog"), (1, "hen"), (1, None)]


def test_the_computer_finds_a_word_after_marks_are_taken_back():
    game = ComputerGuesses("6", "en", [Entry("walrus")])
    first = game.view
    game.mark([0])
    with pytest.raises(Mistake):
        game.mark([0])
    game.take_back()
    assert game.view == first
    while game.letter:
        game.mark([place for place, letter in enumerate("walrus") if letter == game.letter])
    assert game.view.outcome == "won"
    game.take_back()
    assert game.letter


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "goalkeeper deer"), ("fr", "cerveau bague"), ("ru", "рот шорты")],
)
def test_the_released_daily_words_stay(language, words):
    days = date(2026, 12, 25), date(2027, 3, 1)
    assert [daily_entry(language, day).word for day in days] == words.split()
