import pytest

from hangman.game.errors import InvalidGuess


@pytest.fixture
def match(begin, store):
    store.keep_list("one", "en", [("walrus", "A walrus has tusks")])
    return begin(list_name="one")


def test_help_is_a_clue_then_a_suggestion_then_a_letter_for_a_life(match):
    assert match.view.clue is None
    assert match.help().clue == "A ___ has tusks"
    suggested = match.help()
    assert (suggested.news[:4], suggested.lives, match.puzzle.next_help) == ("Try ", 6, "letter")
    bought = match.help()
    assert (bought.tiles[0], bought.lives) == ("w", 5)


def test_help_never_takes_the_last_life(match):
    for letter in "bcdef":
        match.guess(letter)
    assert [match.help().lives for _ in range(4)] == [1] * 4


@pytest.mark.parametrize("stray", ["ж", "7", "", "\x1b"])
def test_a_stray_key_is_free(match, stray):
    with pytest.raises(InvalidGuess):
        match.guess(stray)
    assert (match.view.lives, match.puzzle.moves) == (6, ())


def test_a_view_holds_no_secret_until_the_end(match):
    for view in (match.view, match.guess("a"), match.help(), match.help(), match.help()):
        assert "walrus" not in repr(view)
        assert (view.answer, view.tiles[-1]) == (None, None)
    assert match.guess("walrus").clue == "A walrus has tusks"


def test_a_topic_does_not_give_its_word_away(begin, store):
    store.keep_list("mine", "en", [["space", None, "Outer space"]])
    assert begin(list_name="mine").heading == "Outer ___"
