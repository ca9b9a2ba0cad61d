import os
import subprocess
import sys
from itertools import product
from math import prod
from string import ascii_lowercase

import pytest

from hangman.solver.letter_model import CONTEXT, EDGE, LetterModel

WORDS = ["walking", "talking", "singing", "jumped", "walked", "queen", "quick", "quit", "banana"]
MODEL = LetterModel(WORDS)


def board(text: str) -> list[str | None]:
    return [None if tile == "_" else tile for tile in text]


def best(model: LetterModel, text: str, alphabet: str = ascii_lowercase) -> str:
    chances = model.chances(board(text), [letter for letter in alphabet if letter not in text])
    return max(chances, key=chances.__getitem__)


@pytest.mark.parametrize(("text", "letter"), [("q_ack", "u"), ("jumpi_g", "n"), ("talke_", "d")])
def test_it_finishes_words_that_it_never_saw(text: str, letter: str) -> None:
    assert best(MODEL, text) == letter


def test_it_learns_any_alphabet() -> None:
    assert best(LetterModel(["кошка", "мошка", "ложка"]), "нож_а", "абвклмнош") == "к"


def test_one_blank_shares_one_chance_even_with_a_letter_never_seen() -> None:
    chances = MODEL.chances(board("wal_"), "kté")
    assert sum(chances.values()) == pytest.approx(1)
    assert chances["k"] > chances["t"] > chances["é"] > 0


def test_the_beam_agrees_with_trying_every_filling() -> None:
    def likelihood(word: str) -> float:
        text = EDGE + word + EDGE
        steps = range(1, len(text))
        return prod(MODEL._odds(text[:i][-CONTEXT:], text[i], {})[0] for i in steps)

    fillings = {it: likelihood("{}a{}k{}{}".format(*it)) for it in product("wle", repeat=4)}
    total = sum(fillings.values())
    expected = {c: sum(p for it, p in fillings.items() if c in it) / total for c in "wle"}
    assert MODEL.chances(board("_a_k__"), "wle") == pytest.approx(expected)


def test_with_no_words_every_filling_is_as_likely() -> None:
    assert LetterModel([]).chances(board("___"), "ab") == pytest.approx({"a": 7 / 8, "b": 7 / 8})


def test_the_words_of_a_phrase_are_independent() -> None:
    first, second = (MODEL.chances(board(text), "uent") for text in ("q_ick", "si_g"))
    either = {letter: 1 - (1 - first[letter]) * (1 - second[letter]) for letter in "uent"}
    assert MODEL.chances(board("q_ick, 2 si_g!"), "uent") == pytest.approx(either)


def test_phrases_teach_their_words() -> None:
    joined, apart = LetterModel(["ice-cream van"]), LetterModel(["ice", "cream", "van"])
    assert joined.chances(board("_a_"), "vnce") == apart.chances(board("_a_"), "vnce")


def test_nothing_left_to_guess() -> None:
    assert MODEL.chances(board("quit"), "ab") == {"a": 0, "b": 0}
    assert MODEL.chances(board("q__t"), "") == {}


def test_a_very_long_word_does_not_round_to_nothing() -> None:
    assert MODEL.chances(board("ж" * 199 + "_"), "a") == {"a": 1}


def test_the_hash_seed_changes_nothing() -> None:
    code = (
        "from hangman.solver.letter_model import LetterModel;"
        f"print(LetterModel({WORDS}).chances([None] * 9, {ascii_lowercase!r}))"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    }
    assert len(outputs) == 1
