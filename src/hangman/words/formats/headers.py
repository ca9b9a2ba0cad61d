"""Telling a table's header from its words, by the names in `data/headers.json`."""

import json
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from hangman.game.alphabet import ANY_LANGUAGE
from hangman.words.doubts import english_share
from hangman.words.languages import DATA, known_languages, language_named
from hangman.words.reading import Columns

HEADER_REACH = 12  # Rows of titles that may stand above a header.


class Row(NamedTuple):
    line: int
    cells: list[str]
    topic: str = ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@cache
def _roles() -> dict[str, str]:
    names = json.loads((DATA / "headers.json").read_bytes())
    return {ANY_LANGUAGE.letters_of(name): role for role in names for name in names[role].split()}


def exact_role(name: str) -> str | None:
    """What a column of this name holds: word, answer, clue, topic, language, form or other."""
    if len(name) > 40:
        return None
    if name in ("#", "№", "N°", "Nº"):
        return "other"
    role = _roles().get(ANY_LANGUAGE.letters_of(name))
    return role or ("language" if language_named(name) else None)


@lru_cache(maxsize=256)
def role_of(name: str) -> str | None:
    """As `exact_role`, but also for names such as "Spelling word" and "wordHint"."""
    parts = re.sub(r"(?<=[a-z])(?=[A-Z])|[_()/-]", " ", name[:80]).split()
    found = [exact_role(part) for part in parts] if len(parts) <= 4 and name[:2] != "a " else []
    in_order = ("clue", "topic", "other", "word", "answer", "language")
    return exact_role(name) or next((role for role in in_order if role in found), None)


def columns_named(names: Sequence[str]) -> Columns | None:
    roles = [role_of(name) if name else "other" for name in names]

    def first(*wanted: str | None, besides: int | None = None) -> int | None:
        places = (at for role in wanted for at, it in enumerate(roles) if it == role)
        return next((at for at in places if at != besides), None)

    # Languages and forms, such as "Singular", are equals: the one on the left is played.
    equals = ("language", "form") if roles.count("language") > 1 else ("language", "form", None)
    word = first("word", "answer")
    if word is None:
        word = next((at for at, role in enumerate(roles) if role in equals), None)
    if word is None:
        return None
    topic = first("topic")
    clue = first("clue", "language", "answer", "word", besides=word)
    # A topic is a fair clue where there is no other, and so is the one column that is left.
    if clue is None and topic is None and sum(map(bool, names)) == 2:
        clue = first(None, "form", besides=word)
    return Columns(word, topic if clue is None else clue, topic)


def find_header(rows: Sequence[Row]) -> int | None:
    """The index of the header among `rows`, if there is one."""
    widest_above = 0
    for index, row in enumerate(rows[:HEADER_REACH]):
        names = row.filled
        roles = [role_of(name) for name in names]
        exact = {exact_role(name) for name in names} - {None}
        kinds = set(roles) - {None}
        leads = len(names) > widest_above or row.line > rows[index - 1].line + 1
        if len(names) > 1 and columns_named(row.cells):
            # A list may itself hold "word" or "answer", so one such name is not always enough.
            sure = len(kinds) > 1 and "word" in exact
            named = None not in roles or (len(kinds) > 1 and bool(exact))
            brief = all(len(name.split()) <= 2 for name in names)
            hinted = brief and widest_above < 2 and bool(exact & {"word", "clue", "topic"})
            if sure or (leads and (named or hinted)):
                return index
        widest_above = max(widest_above, len(names))
    return None


def may_be_header(rows: Sequence[Row]) -> bool:
    """Names that we do not know stand out by their capitals, above a column that has none."""
    names = rows[0].filled if len(rows) > 2 else []
    if len(names) > 1 and all(name.lower() in known_languages() for name in names):
        return True
    if len(names) < 2 or not all(name[0].isupper() and name.count(" ") < 2 for name in names):
        return False
    below = zip(*(row.filled for row in rows[1:HEADER_REACH]), strict=False)
    has_small = any(not any(cell[0].isupper() for cell in column) for column in below)
    if has_small or any(map(exact_role, names)):
        return True
    # So do common nouns above names, as "Planet" does above "Mars".
    rest = [cell for row in rows[1:HEADER_REACH] for cell in row.filled if " " not in cell]
    return english_share(names) == 1 and len(rest) > 5 and english_share(rest) < 0.35
