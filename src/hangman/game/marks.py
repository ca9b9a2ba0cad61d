"""The marks on a letter. A whole-word guess may leave an accent off, but never a sign."""

import re
from typing import NamedTuple
from unicodedata import category, normalize

# Signs make another word: the vowels and tones of the scripts from India to Cambodia, and the
# voicing and the small size of a kana. The dot under a Hindi letter (093c) is only an accent.
SIGN = "[\u0900-\u093b\u093d-\u109f\u1780-\u17ff\u3099\u309aぁぃぅぇぉっゃゅょゎ]"


class Letter(NamedTuple):
    key: str
    marks: frozenset[str] = frozenset()

    def will_do_for(self, wanted: "Letter") -> bool:
        lacks_sign = any(map(is_sign, wanted.marks - self.marks))
        return self.key == wanted.key and self.marks <= wanted.marks and not lacks_sign


def is_sign(text: str) -> bool:
    return bool(re.match(SIGN, text))


def marks_on(tile: str, key: str) -> frozenset[str]:
    """What `tile` has that its key has not. The stroke of ø is no character, so ø stands for it.

    >>> marks_on("ø", "o"), marks_on("ñ", "ñ")
    (frozenset({'ø'}), frozenset())
    """
    extra = set(normalize("NFKD", tile)) - set(normalize("NFKD", key))
    return frozenset(it for it in extra if category(it)[0] in "LM")
