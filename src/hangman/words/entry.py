"""An entry of a word list, and the tidying of the text that goes into one."""

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import category, normalize

from hangman.game.alphabet import Alphabet
from hangman.game.hangul import is_hangul
from hangman.game.tiles import split_tiles

# Colour codes, controls, lone surrogates, soft hyphens, zero-width spaces and direction marks.
# The joiners stay, because Persian and the Indic scripts spell with them.
UNSEEN = (
    "\x1b\\[[0-9;]*[A-Za-z]|"
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u2069\ud800-\udfff\ufeff]"
)
LONGEST_TEXT = 5000  # Normalising a run of marks takes quadratic time.


class Entry(NamedTuple):
    word: str
    clue: str | None = None
    topic: str | None = None
    picture: str | None = None  # An emoji.


def tidy(text: str) -> str:
    """`text` on one line with single spaces, and with nothing that a terminal would obey."""
    text = text[:LONGEST_TEXT] if text.isprintable() else re.sub(UNSEEN, "", text[:LONGEST_TEXT])
    return normalize("NFC", " ".join(text.split()))


def trim(word: str) -> str:
    """`word` less the punctuation at its ends. A letter keeps its marks."""
    if word.isalnum():
        return word
    kept = [place for place, character in enumerate(word) if category(character)[0] in "LMN"]
    return word[kept[0] : kept[-1] + 1] if kept else ""


@lru_cache(maxsize=2048)  # Each page of a round shows it again.
def safe_clue(entry: Entry, alphabet: Alphabet) -> str | None:
    """The clue with its own answer blanked, whatever the case and the accents."""
    if not entry.clue:
        return None
    tiles = list(split_tiles(entry.clue))
    spelt, secret = (
        "".join(tile[0] if is_hangul(tile) else alphabet.key_of(tile) or " " for tile in text)
        for text in (tiles, split_tiles(entry.word))
    )
    words, keys = secret.split(), secret.replace(" ", "")
    answer = " *".join(map(re.escape, words))
    # A short answer stands by chance inside many words, and blanks there would give it away.
    # But in kana and in Korean, no space sets a word off.
    is_run_on = len(keys) > 1 and all(
        "ぁ" <= key <= "ゖ" or "가" <= key <= "힣" for key in keys[:2]
    )
    if len(keys) < 3 and not is_run_on:
        answer = rf"\b{answer}\b"
    elif len(keys) == 3 and not is_run_on:
        answer = rf"\b{answer}|{answer}s?\b"
    for found in reversed(list(re.finditer(answer, spelt))):
        tiles[found.start() : found.end()] = ["___"]
    return "".join(tiles)
