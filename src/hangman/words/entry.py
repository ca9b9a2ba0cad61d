"""An entry of a word list, and the tidying of the text that goes into one."""

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import category, normalize

from hangman.game.alphabet import Alphabet
from hangman.game.hangul import is_hangul
from hangman.game.keeper import MAX_CHARACTERS, MAX_LETTERS
from hangman.game.tiles import is_letter, split_tiles
from hangman.text import Message, _

# Colour codes, controls, lone surrogates, soft hyphens, zero-width spaces and direction marks.
# The joiners stay, because Persian and the Indic scripts spell with them.
UNSEEN = (
    "\x1b\\[[0-9;]*[A-Za-z]|"
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u2069\ud800-\udfff\ufeff]"
)
LONGEST_TEXT = 5000  # Normalising a run of marks takes quadratic time.
LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
WRAPPED = re.compile(r'(?:\*\*?|__|`|["\'‘“„«])\s*([^*"“”«»`]+?)\s*(?:\*\*?|__|`|["\'’”“»])')
DAMAGED = _("a letter is damaged, or in another encoding")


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


def has_letter(text: str) -> bool:
    return any(map(is_letter, text if len(text) < MAX_CHARACTERS else set(text)))


def fault_of(word: str) -> Message | None:
    """Why `word` cannot be played, if it cannot."""
    if len(word) > MAX_LETTERS and (
        len(word) > MAX_CHARACTERS or sum(map(is_letter, word)) > MAX_LETTERS
    ):
        return _("longer than {most} letters", most=MAX_LETTERS)
    if "\N{REPLACEMENT CHARACTER}" in word:
        return DAMAGED
    return None if has_letter(word) else _("no letters to guess") if word else _("no word")


def bare(word: str) -> str:
    """A word less the quotes, emphasis and list punctuation that were typed around it."""
    if word.isascii() and word.isalpha():
        return word
    word = tidy(word[: 2 * MAX_CHARACTERS])
    if word.isalpha() and max(word) < "\ufb00":
        return word
    word = word.translate(LIGATURES).strip(",; ")
    if wrapped := WRAPPED.fullmatch(word):
        word = wrapped[1]
    return word[:-1] if word.endswith(".") and word[:-1].isalpha() else word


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
