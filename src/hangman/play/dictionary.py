"""The words that the solver knows, when nobody names a dictionary."""

from collections.abc import Iterable

from hangman.words.packs import pack_ids, read_pack


def known_words(language: str, also: Iterable[str] = ()) -> list[str]:
    """The language's built-in words, together with a list's."""
    return [*(entry.word for pack in pack_ids(language) for entry in read_pack(pack)), *also]
