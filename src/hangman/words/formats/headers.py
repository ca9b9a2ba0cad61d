"""Telling a table's header from its words, by the names in `data/headers.json`."""

import json
import re
from collections.abc import Sequence
from functools import cache, lru_cache

from hangman.game.alphabet import ANY_LANGUAGE
from hangman.words.doubts import english_share, scripts_in
from hangman.words.entry import has_letter
from hangman.words.languages import DATA, known_languages, language_named
from hangman.words.reading import Columns, Row

HEADER_REACH = 12  # Rows of titles that may stand above a header.
CLUE_ROLES = ("clue", "language", "answer", "word", "script")  # The best first.
VARIABLE = re.compile("[a-z]{2,80}(?:_[a-z]|[A-Z][a-z])")  # As in ex_pl and sampleText.


@cache
def _roles() -> dict[str, str]:
    names = json.loads((DATA / "headers.json").read_bytes())
    return {ANY_LANGUAGE.letters_of(name): role for role in names for name in names[role].split()}


def exact_role(name: str) -> str | None:
    """What a column of this name holds: one of the keys of `data/headers.json`."""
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
    in_order = ("clue", "topic", "example", "other", "word", "answer", "language", "script")
    if found[:1] == ["example"]:  # "Example translation" is not the word's.
        found = ["example"]
    return exact_role(name) or next((role for role in in_order if role in found), None)


def columns_named(names: Sequence[str]) -> Columns | None:
    roles = [role_of(name) if name else "other" for name in names]

    def first(*wanted: str | None, besides: int | None = None) -> int | None:
        places = (at for role in wanted for at, it in enumerate(roles) if it == role)
        return next((at for at in places if at != besides), None)

    # Languages and forms, such as "Singular", are equals: the one on the left is played.
    is_bilingual = roles.count("language") + roles.count("script") > 1
    equals = ("language", "script", "form", *([] if is_bilingual else [None]))
    word = first("word", "answer")
    if word is None:
        word = next((at for at, role in enumerate(roles) if role in equals), None)
    if word is None:
        return None
    topic = first("topic")
    clue = first(*CLUE_ROLES, besides=word)
    if clue is None:  # A topic is a fair clue, as is a sentence, or the one column that is left.
        last = (None, "form") if sum(map(bool, names)) == 2 else ()
        clue = first("topic", "example", *last, besides=word)
    return Columns(word, clue, topic)


def heads_lists(cells: Sequence[str]) -> bool:
    """Whether the names differ only by a number, as "Week 1" and "Week 2" do."""
    names = [cell for cell in cells if cell]
    stems = {name.strip("0123456789. ") for name in names}
    return len(stems) == 1 < len(set(names)) and has_letter(names[0]) and " " in names[-1]


def find_header(rows: Sequence[Row]) -> int | None:
    """The index of the header among `rows`, if there is one."""
    widest_above = 0
    for index, row in enumerate(rows[:HEADER_REACH]):
        if heads_lists(names := row.filled):
            return index
        roles = [role_of(name) for name in names]
        exact = {exact_role(name) for name in names} - {None}
        kinds = set(roles) - {None}
        leads = len(names) > widest_above or row.line > rows[index - 1].line + 1
        # A hundred common words on one line are sure to hold a few such names.
        is_prose = 8 * (len(roles) - roles.count(None)) < len(roles) - 4
        if len(names) > 1 and not is_prose and columns_named(row.cells):
            # A list may itself hold "word" or "answer", so one such name is not always enough.
            sure = len(kinds) > 1 and "word" in exact
            named = None not in roles or (len(kinds) > 1 and bool(exact))
            brief = all(len(name.split()) <= 2 for name in names)
            hinted = brief and widest_above < 2 and bool(exact & {"word", "clue", "topic"})
            if sure or (leads and (named or hinted)):
                return index
        widest_above = max(widest_above, len(names))
    return None


def may_be_header(rows: Sequence[Row], is_second: bool) -> bool:
    """Whether the first row stands out. A header's second row does so only by its names."""
    names = rows[0].filled
    if not (below := [row.filled for row in rows[1:HEADER_REACH] if row.filled != names]):
        return False
    if is_second:
        return len(names) > 1 and all(map(role_of, names)) and not all(map(role_of, below[0]))
    if len(names) == 1:
        return _may_be_title(rows[0], rows[1:HEADER_REACH])
    if all(name.lower() in known_languages() for name in names):
        return True
    if len(rows) > 3 and _has_another_shape(names, below):
        return True
    columns = list(zip(names, *below, strict=False))
    if len(rows) > 3 and any(_is_of_another_kind(name, "".join(rest)) for name, *rest in columns):
        return True
    if len(rows) < 3 or not all(name[0].isupper() and name.count(" ") < 2 for name in names):
        return False
    has_small = any(not any(it[0].isupper() for it in column[1:]) for column in columns)
    if has_small or any(map(exact_role, names)):
        return True
    # Common nouns stand out above names, as "Planet" does above "Mars".
    rest = [cell for cells in below for cell in cells if " " not in cell]
    return english_share(names) == 1 and len(rest) > 5 and english_share(rest) < 0.35


def _has_another_shape(names: list[str], below: list[list[str]]) -> bool:
    """As "Rule: -er" has above words without clues, and "a,b" above whole words."""
    is_lettering = bool(re.fullmatch("[A-Za-z]( [A-Za-z])+", " ".join(names)))
    return max(map(len, below)) == 1 or (
        is_lettering and all(len("".join(it)) > len(it) for it in below)
    )


def _is_of_another_kind(name: str, column: str) -> bool:
    is_numbered = name[-1].isdigit() and not any(map(str.isdigit, column))
    is_foreign = scripts_in(name[:80]).isdisjoint(scripts_in(column[:500]))
    is_variable = bool(VARIABLE.match(name)) and "_" not in column
    return has_letter(name) and (is_numbered or is_foreign or is_variable)


def _may_be_title(row: Row, below: Sequence[Row]) -> bool:
    """A capital alone does not show one: a phone gives it to any first word."""
    name, words = row.text, [it.text for it in below]
    if row.is_shaped or not name[0].isupper():
        return False
    is_named = role_of(name) in ("word", "answer", "language", "script") and not role_of(words[0])
    is_plural = name.endswith("s") and not words[0].endswith("s") and english_share([name[:-1]])
    has_gap = below[0].line > row.line + 1 and below[-1].line - below[0].line < 1.5 * len(below) - 1
    stands_out = is_plural or name.isupper() or (has_gap and len(below) > 2)
    is_set_off = stands_out and len(name) > 3 and all(map(str.islower, words))
    return is_named or is_set_off or (len(below) > 1 and all(it.margin.strip() for it in below))
