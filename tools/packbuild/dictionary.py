"""The common English words of SCOWL."""

import re

from packbuild.screening import is_unfit
from packbuild.sources import SCOWL, files

LEVELS = (10, 20, 35, 40)  # Level 50 would add 17,000 words that few children know.


def scowl_words() -> set[str]:
    lists = (
        files(SCOWL)[f"usr/share/dict/scowl/{spelling}-words.{level}"].decode()
        for spelling in ("english", "american")
        for level in LEVELS
    )
    return {word for text in lists for word in re.findall(r"(?m)^[a-z]{3,}$", text)}


def dictionary_words() -> list[str]:
    return sorted(word for word in scowl_words() if not is_unfit(word, "en"))
