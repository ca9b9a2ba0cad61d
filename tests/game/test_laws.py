import sys
from contextlib import suppress
from unicodedata import normalize

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from hangman import InvalidGuess, new_round
from hangman.game.alphabet import ANY_LANGUAGE
from hangman.game.rules import RULE_SETS
from hangman.game.tiles import is_letter
from hangman.words.languages import known_languages

TRICKY = "aAeéEßẞıIİiñœøςσΣёйםמकि्ệ한ǆﬁ -'1\u0301\u0308\u200d"
texts = st.text(st.sampled_from(TRICKY) | st.characters(), min_size=1, max_size=12)
languages = st.sampled_from([*known_languages(), "zz"])


@st.composite
def rounds(draw):
    secret = draw(texts)
    assume(ANY_LANGUAGE.letters_of(secret))
    return secret, new_round(secret, draw(st.sampled_from(list(RULE_SETS))), draw(languages))


@given(rounds())
def test_every_secret_is_won_from_the_keyboard(start):
    secret, round = start
    for key in round.alphabet.keyboard([secret]):
        if not round.outcome and (after := round.guess(round.alphabet.capital(key))).latest.places:
            round = after
    assert round.outcome == "won"
    assert round.answer == normalize("NFC", secret)


@given(rounds())
def test_every_secret_is_won_by_naming_it_however_it_is_encoded(start):
    secret, round = start
    assert round.guess(normalize("NFD", secret)).outcome == "won"


@given(rounds(), st.lists(st.sampled_from(TRICKY) | texts, max_size=30))
def test_a_hit_and_only_a_hit_reveals_something(start, guesses):
    _, round = start
    for guess in guesses:
        with suppress(InvalidGuess):
            before, round = round, round.guess(guess)
            revealed = len("".join(before.hidden)) - len("".join(round.hidden))
            is_hit = any(it.verdict == "hit" for it in round.turns[len(before.turns) :])
            assert (revealed > 0) == (round.tiles != before.tiles) == is_hit
            assert 0 <= round.lives <= before.lives


@given(rounds(), texts)
def test_a_finished_round_never_changes(start, guess):
    secret, round = start
    for key in "bcdfghjklmpqrtuvwxyz":
        round = round if round.outcome else round.guess(key)
    round = round if round.outcome else round.guess(secret)
    ended = round.tiles, round.lives, round.outcome
    with pytest.raises(InvalidGuess):
        round.guess(guess)
    assert (round.tiles, round.lives, round.outcome) == ended


@pytest.mark.parametrize("code", ["en", "tr", "fa"])
def test_every_letter_in_unicode_has_a_key_that_reveals_it(code):
    alphabet = known_languages()[code].alphabet
    letters = filter(is_letter, map(chr, [*range(0x3400), *range(0xF900, sys.maxunicode // 8)]))
    keys = {alphabet.key_of(letter) for letter in letters}
    assert [key for key in keys if alphabet.key_of(key) != key] == []
