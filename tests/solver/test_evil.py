import os
import subprocess
import sys
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman import evil_round, new_round
from hangman.game.errors import Mistake

TILES = [*"aabbeenoEAIı", "é", "e\u0301", "ñ", "œ", "ß", "q\u0307", "-", "'", " "]


@st.composite
def games(draw):
    length = draw(st.integers(1, 4))
    word = st.lists(st.sampled_from(TILES), min_size=length, max_size=length).map("".join)
    words = draw(st.lists(word.filter(lambda text: text.strip("-' ")), min_size=1, max_size=30))
    guess = st.sampled_from([*"abenoiIsqzéñß"]) | st.sampled_from(words)
    return words, draw(st.lists(guess, max_size=15))


@settings(deadline=None, max_examples=200)
@given(
    games(),
    st.integers(1, 12),
    st.sampled_from(["classic", "file", "phrase"]),
    st.sampled_from(["en", "es", "de", "tr"]),
)
def test_it_never_contradicts_itself(game, lives, rules, language):
    words, guesses = game
    history = [evil_round(words, lives, rules, language)]
    for guess in guesses:
        if not history[-1].outcome:
            history.append(history[-1].guess(guess))

    keeper = history[-1].keeper
    assert "".join(keeper.secret) in keeper.words
    assert set(keeper.words) <= {"".join(new_round(word).keeper.secret) for word in words}
    for word in keeper.words:
        honest = [new_round(word, rules, language, lives)]
        for guess in guesses[: len(history) - 1]:
            honest.append(honest[-1].guess(guess))
        for told, true in zip(history, honest, strict=True):
            assert (told.turns, told.outcome) == (true.turns, true.outcome)
            # A right whole word shows just the spelling that the keeper names.
            if told.answer in (None, word):
                assert told.tiles == true.tiles


def test_it_looks_past_the_largest_family():
    # One more letter tells the five words with an e apart. The other four cost a miss each.
    words = ["eabc", "eacb", "ebac", "ebca", "ecab", "bill", "fill", "hill", "mill"]
    round = evil_round(words).guess("e")
    assert round.keeper.words == ("bill", "fill", "hill", "mill")
    for letter in "ilbfhm":
        round = round.guess(letter)
    assert (round.answer, round.lives) == ("mill", 2)


def test_it_gives_a_hit_to_force_more_misses_except_on_the_last_life():
    words = ["bill", "fill", "hill", "mill", "oabc", "oacb", "obac", "obca", "ocab"]
    assert evil_round(words).guess("i").tiles == (None, "i", None, None)
    assert evil_round(words, lives=1).guess("i").outcome == "lost"


def test_a_whole_word_is_refused_while_another_fits():
    round = evil_round(["cat", "Cat", "cot", "dog"]).guess("cat").guess("dog")
    assert (round.lives, round.keeper.words) == (4, ("cot",))
    assert round.guess("cot").outcome == "won"


def test_spellings_of_one_word_are_no_way_out():
    assert evil_round(["rose", "Rose", "rosé"]).guess("rose").outcome == "won"


def test_it_keeps_the_commonest_opening_board():
    round = evil_round(["abc", "a-b", "c-d", "e'f"])
    assert (round.tiles, round.keeper.words) == ((None, "-", None), ("a-b", "c-d"))


def test_conceding_keeps_the_words_that_show_the_letter_as_the_secret_does():
    keeper = evil_round(["bet", "bét", "eat", "see", "set", "ant"]).keeper
    assert keeper.secret == tuple("set")
    assert keeper.conceding("E").words == ("bet", "set")
    assert keeper.conceding("a").words == ("bet", "bét", "see", "set")
    assert len(keeper.words) == 6


def test_neither_the_order_of_the_words_nor_the_hash_seed_matters():
    words = ["".join(word) for word in product("bcdst", "aeio", "lnrst", "est")][::7]
    script = (
        "import sys, hangman; round = hangman.evil_round(sys.argv[1:], lives=26)\n"
        "for letter in 'est': round = round.guess(letter); print(round.keeper.words)"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script, *order], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed, order in (("1", words), ("2", words[::-1]))
    )
    assert first == second


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "no words"),
        (["cat", "mouse"], "'cat' and 'mouse' differ in length"),
        (["cat", "123"], "no letter"),
        (["a" * 201], "too long"),
        ("cat", "list of words"),
    ],
)
def test_unplayable_lists_are_refused(words, cause):
    with pytest.raises(Mistake, match=cause):
        evil_round(words)
