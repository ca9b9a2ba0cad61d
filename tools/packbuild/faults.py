"""Words that make a poor game when a language has many of them. The tests use this too, offline."""

import re

from anyascii import anyascii

from hangman.game.alphabet import ANY_LANGUAGE
from hangman.game.hangul import is_hangul
from hangman.game.tiles import split_tiles

MOST_SHORT = 1 / 50  # Of a language's words.
SOUNDS = {"ph": "f", "x": "ks", "c(?=[eiy])|sh|ch|z|j": "s", "[cq]": "k", "[aeiouyhwvmn]": ""}


def is_short(word: str) -> bool:
    """Two tiles leave nothing to reason from. But two Korean syllables are four letters or more."""
    tiles = sum(1 for tile in split_tiles(word) if ANY_LANGUAGE.key_of(tile))
    return tiles < (2 if is_hangul(word) else 3)


def sounds_english(word: str, english: str) -> bool:
    """Whether it has the consonants of the English name, or of a word in it, in whatever script."""
    bones = _consonants(word)
    return len(bones) > 1 and bones in map(_consonants, [english, *english.split()])


def _consonants(text: str) -> str:
    text = re.sub("[^a-z]", "", anyascii(text).lower())
    for spelling, sound in SOUNDS.items():
        text = re.sub(spelling, sound, text)
    return re.sub(r"(.)\1+", r"\1", text)
