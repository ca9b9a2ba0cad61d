"""The built-in packs, read straight from their files."""

import re
import runpy
from functools import cache
from pathlib import Path
from unicodedata import is_normalized

import pytest

from hangman.game.alphabet import ANY_LANGUAGE
from hangman.game.tiles import is_letter, split_tiles
from hangman.words.languages import DATA, known_languages

PACKS = DATA / "packs"
GENERATED = sorted({path.parent.name for path in PACKS.glob("*/*.tsv")} - {"en"})
ENGLISH = sorted({path.stem for path in PACKS.glob("en/*.tsv")} - {"dictionary"})
BLOCKLIST = Path(__file__).parents[2] / "tools" / "packbuild" / "blocklist.py"
is_blocked = runpy.run_path(str(BLOCKLIST))["is_blocked"]


@cache
def rows(code: str, topic: str = "*") -> list[list[str]]:
    texts = (path.read_text(encoding="utf-8") for path in sorted(PACKS.glob(f"{code}/{topic}.tsv")))
    return [line.split("\t") for text in texts for line in text.splitlines()]


def dictionary() -> list[str]:
    return [word for (word,) in rows("en", "dictionary")]


def blocked_in(text: str) -> list[str]:
    return [word for word in re.findall("[a-z]+", text.lower()) if is_blocked(word, "en")]


def test_forty_languages_have_packs() -> None:
    assert len(GENERATED) >= 40
    assert {"fr", "de", "es", "tr", "ru", "el", "he", "ar", "hi", "pt", "pl", "uk"} <= set(
        GENERATED
    )
    assert set(GENERATED) <= set(known_languages())


def test_every_key_reveals_itself_and_every_code_page_exists() -> None:
    for language in known_languages().values():
        keys = language.alphabet.keys
        assert len(set(keys)) == len(keys), language.code
        assert "".join(map(language.alphabet.key_of, keys)) == keys
        assert "a".encode(language.code_page or "utf-8") == b"a"


@pytest.mark.parametrize("code", GENERATED)
def test_generated_files_are_tidy(code: str) -> None:
    for path in PACKS.glob(f"{code}/*.tsv"):
        text = path.read_bytes().decode()
        assert is_normalized("NFC", text), path
        assert "\r" not in text, path
        pack = rows(code, path.stem)
        assert len(pack) >= 12, path
        assert pack == sorted(pack), path
        assert all(len(row) in (2, 3) and all(row) for row in pack), path


@pytest.mark.parametrize("code", GENERATED)
def test_a_language_has_300_playable_words_besides_countries(code: str) -> None:
    alphabet = known_languages()[code].alphabet
    words = [row[0] for row in rows(code)]
    assert len(words) - len(rows(code, "countries")) >= 300
    assert len(set(map(alphabet.small, words))) == len(words)
    assert alphabet.keyboard(words) == tuple(alphabet.keys)
    for word in words:
        assert sum(is_letter(tile[0]) for tile in split_tiles(word)) >= 2, word
        assert not re.search(r"[\d()\[\].:/]", word), word


@pytest.mark.parametrize("code", GENERATED)
def test_generated_clues_are_fit_and_keep_the_secret(code: str) -> None:
    for word, clue, *_ in rows(code):
        assert ANY_LANGUAGE.letters_of(word) not in ANY_LANGUAGE.letters_of(clue), word
        assert not is_blocked(word.lower(), code)
        assert not blocked_in(clue)


def test_the_dictionary_has_some_40000_plain_words() -> None:
    words = dictionary()
    assert 38_000 <= len(words) <= 45_000
    assert words == sorted(set(words))
    assert all(re.fullmatch("[a-z]{3,}", word) for word in words)


def test_the_dictionary_has_no_blocked_word() -> None:
    assert not blocked_in(" ".join(dictionary()))


def test_the_filter_takes_inflections_and_spares_lookalikes() -> None:
    assert all(is_blocked(word, "en") for word in ("raping", "whores", "pimped", "hornier"))
    innocent = "class grape therapist cockpit spiced butter title analysis pudding whiskers"
    assert set(innocent.split()) <= set(dictionary())


def test_english_has_1500_words_in_25_topics_and_200_proverbs() -> None:
    topics = set(ENGLISH) - {"proverbs"}
    assert len(topics) >= 25
    assert len({row[0].lower() for topic in topics for row in rows("en", topic)}) >= 1500
    assert len({row[0].lower() for row in rows("en", "proverbs")}) >= 200


@pytest.mark.parametrize("topic", ENGLISH)
def test_english_entries_have_a_clue_that_keeps_the_secret(topic: str) -> None:
    pack = rows("en", topic)
    assert not [row for row in pack if len(row) < 2 or not row[1].strip()]
    assert not [row for row in pack if row[0].lower() in row[1].lower()]


@pytest.mark.parametrize("topic", ENGLISH)
def test_english_packs_have_no_blocked_word(topic: str) -> None:
    assert not [row for row in rows("en", topic) if blocked_in(" ".join(row))]
