"""What the built-in English words say of a list's: which are names, and which may be mistyped."""

from collections.abc import Sequence
from functools import cache

from hangman.text import Message, _
from hangman.words.entry import Entry
from hangman.words.familiar import familiar_words
from hangman.words.packs import pack_ids, read_pack

LETTERS = "abcdefghijklmnopqrstuvwxyz'"
ALSO_NAMES = ("March", "May", "August")
MOST_CHECKED, MOST_QUERIED = 1000, 20  # A longer list is no spelling list.


@cache
def _english() -> frozenset[str]:
    dealt = (entry.word for pack in pack_ids("en") for entry in read_pack(pack))
    return frozenset([*dealt, *familiar_words("en")])


def needs_capitals(word: str, language: str, listed: Sequence[Entry]) -> bool:
    """Whether its capitals are a name's, and not just the way in which the list was typed."""
    if any(entry.word.islower() for entry in listed):
        return True
    if word.isupper() and len(word) > 1:
        return False
    if language != "en" or word.islower() or word in ALSO_NAMES:
        return True
    is_sentence = " " in word and word[1:].islower()
    return not is_sentence and (word in _english() or word.lower() not in _english())


def queries(entries: Sequence[Entry], language: str) -> list[Message]:
    """For each unknown word that is one slip from a known one. Only English has a dictionary."""
    if language != "en" or len(entries) > MOST_CHECKED:
        return []
    words = [
        it.word for it in entries if it.word.isascii() and it.word.isalpha() and len(it.word) < 30
    ]
    if any(map(str.islower, words)):  # Then those with capitals are names.
        words = [word for word in words if word.islower()]
    unknown = [word for word in words if len(word) > 2 and not _is_known(word.lower())]
    meant = {word: _meant(word.lower()) for word in unknown}
    if 2 * sum(not it for it in meant.values()) > len(words):  # It is hardly English.
        return []
    query = _("Is “{word}” meant to be “{other}”? It is kept as it was typed.")
    return [_(query, word=word, other=it) for word, it in meant.items() if it][:MOST_QUERIED]


def _is_known(word: str) -> bool:
    return word in _english() or word.title() in _english()


def _meant(word: str) -> str | None:
    """The commonest word that is one slip away. Swapped and doubled letters are the usual ones."""
    cuts = [(word[:place], word[place:]) for place in range(len(word) + 1)]
    near = {start + end[1::-1] + end[2:] for start, end in cuts}
    near |= {
        start + it + end[cut:] for start, end in cuts for it in ("", *LETTERS) for cut in (0, 1)
    }

    def likelihood(other: str) -> float:
        return familiar_words("en").get(other, (0, ""))[0] + 2 * (set(other) == set(word))

    return max(sorted(filter(_is_known, near)), key=likelihood, default=None)
