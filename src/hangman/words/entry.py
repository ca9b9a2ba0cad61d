"""An entry of a word list, and the tidying of the text that goes into one."""

import re
from typing import NamedTuple
from unicodedata import normalize

# Controls, lone surrogates, soft hyphens, zero-width spaces and direction marks. The joiners
# stay, because Persian and the Indic scripts spell with them.
UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u2069\ud800-\udfff\ufeff]"
)


class Entry(NamedTuple):
    word: str
    clue: str | None = None
    topic: str | None = None


def tidy(text: str) -> str:
    """`text` on one line with single spaces, and with nothing that a terminal would obey."""
    if not text.isprintable():
        text = UNSEEN.sub("", text)
    return normalize("NFC", " ".join(text.split()))
