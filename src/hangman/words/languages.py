"""The languages in `data/languages.json`."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hangman.game.alphabet import ANY_LANGUAGE, Alphabet

DATA = Path(__file__).parent.parent / "data"


class Language(NamedTuple):
    code: str
    english: str
    native: str
    code_page: str | None
    alphabet: Alphabet


@cache
def known_languages() -> dict[str, Language]:
    table = json.loads((DATA / "languages.json").read_bytes())
    return {
        code: Language(code, **row | {"alphabet": Alphabet(**row["alphabet"])})
        for code, row in table.items()
    }


def find_language(tag: str) -> Language:
    """The language of a tag such as `pt-BR`. One that we lack takes its keys from the list."""
    code = tag.lower().replace("_", "-").partition("-")[0]
    return known_languages().get(code) or Language(code, code, code, None, ANY_LANGUAGE)
