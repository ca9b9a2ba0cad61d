from datetime import timedelta

import pytest

from hangman.play.starting import decline, interrupted, resume


@pytest.mark.parametrize("mode", ["play", "daily", "practice", "two-players", "evil"])
def test_each_mode_resumes_where_it_was(mode, begin, finish, store, today):
    finish(begin(word="walrus"), won=False)
    match = begin(mode=mode)
    if mode == "two-players":
        match.set_secret("cat")
        finish(match)
        match.set_secret("walrus", "Tusks")
    match.guess("z")
    match.help()
    again = resume(interrupted(store, today), store, today)
    assert (again.view, again.heading, again.score) == (match.view, match.heading, match.score)


def test_a_list_left_between_rounds_goes_on_with_the_next_word(begin, finish, store, today):
    word = finish(begin(list_name="pets"))
    again = resume(interrupted(store, today), store, today)
    assert (again.number, again.score) == (2, "Solved 1 of 1")
    assert finish(again) != word


def test_what_is_finished_declined_or_out_of_date_is_not_offered(begin, finish, store, today):
    finish(begin())
    assert interrupted(store, today) is None
    begin().guess("e")
    decline(store, today)
    begin(mode="daily").guess("e")
    assert interrupted(store, today + timedelta(1)) is None
