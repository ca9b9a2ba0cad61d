"""Japanese as a young child reads it. `renamed.tsv` has the readings that UniDic gets wrong."""

from functools import cache

import regex
from fugashi import Tagger

from hangman.game.alphabet import HIRAGANA

_tagger = cache(Tagger)


def in_kana(text: str) -> str:
    return "".join(
        (word.feature.kana or word.surface).translate(HIRAGANA)
        if regex.search(r"\p{Han}", word.surface)
        else word.surface
        for word in _tagger()(text)
    )
