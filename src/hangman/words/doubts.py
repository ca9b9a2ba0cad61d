"""The one check after every reader: what does not look like its neighbours."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman.text import Message, Text, _
from hangman.words.entry import Entry


class Doubt(NamedTuple):
    line: int
    text: str
    reason: Text

    @property
    def message(self) -> Message:
        return _("Check line {line} ({reason}): {text}", **self._asdict())


def find_doubts(entries: Sequence[Entry], lines: Sequence[int]) -> list[Doubt]:
    bare = [
        Doubt(at, it.word, _("no clue"))
        for at, it in zip(lines, entries, strict=True)
        if not it.clue
    ]
    return bare if 4 * len(bare) <= len(entries) else []
