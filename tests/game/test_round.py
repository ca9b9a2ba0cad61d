import json
from contextlib import suppress
from pathlib import Path

import pytest

from hangman import InvalidGuess, mask, new_round

FILES = [Path(__file__).with_name(name) for name in ("rounds.json", "letters.json")]
CASES = [case for file in FILES for case in json.loads(file.read_bytes())]


def board(round):
    return "".join(tile or "_" for tile in round.tiles)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_round_ends_as_written(case):
    round = new_round(case["secret"], rules=case["rules"], language=case["language"])
    for guess in case["guesses"]:
        with suppress(InvalidGuess):
            round = round.guess(guess)
    assert (board(round), round.lives, round.outcome) == (
        case["board"] or board(round),
        case["lives"],
        case["outcome"],
    )


@pytest.mark.parametrize(
    ("language", "secret", "guess", "expected"),
    [
        ("tr", "İstanbul", "i", "İ_______"),
        ("tr", "kâğıt", "a", "_â___"),
        ("de", "STRAẞE", "ß", "____ẞ_"),
        ("de", "Maße", "Masse", "____"),
        ("fr", "cœur", "o", "_œ__"),
        ("fr", "cœur", "coeur", "cœur"),
        ("en", "smørbrød", "o", "__ø___ø_"),
        ("en", "don’t", "don't", "don’t"),
        ("en", "I", "i", "I"),
        ("pl", "łąka", "l", "____"),
        ("pt-BR", "maçã", "a", "_a_ã"),
        ("vi", "Việt", "ê", "__ệ_"),
        ("vi", "Việt", "e", "____"),
        ("ro", "paşi", "ș", "__ş_"),
        ("uk", "мʼяч", "я", "_ʼя_"),
        ("he", "שָׁלוֹם", "ש", "שָׁ___"),
        ("ar", "أسد", "ا", "أ__"),
        ("hi", "नमस्ते", "त", "___ते"),
        ("ko", "한국", "한", "한_"),
        ("en", "a👩‍🚀b", "a", "a👩‍🚀_"),
    ],
)
def test_letter_rules(language, secret, guess, expected):
    assert board(new_round(secret, language=language).guess(guess)) == expected


def test_the_answer_is_kept_until_the_end():
    round = new_round("Apple", lives=1)
    assert round.answer is None
    assert repr(round) == "<Round _____, lives: 1>"
    assert round.guess("z").answer == "Apple"
    with pytest.raises(AttributeError):
        round.turns = ()


def test_a_free_repeat_is_told_but_is_no_part_of_the_history():
    once = new_round("cat").guess("z")
    assert once.guess("Z").turns == once.turns
    assert once.guess("Z").latest.verdict == "repeat"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"secret": "123"}, "no letter"),
        ({"secret": "a" * 201}, "200 letters"),
        ({"secret": "cat", "rules": "house"}, "classic, file, phrase"),
        ({"secret": "cat", "lives": 0}, "at least 1"),
    ],
)
def test_an_unplayable_round_is_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        new_round(**arguments)


def test_mask():
    assert [mask("APPLE", shown) for shown in ("AE", "", "PLEASE")] == ["A???E", "?????", "APPLE"]
