"""Taking from the top of a list what is not to be played: its titles and its header."""

import re
from collections.abc import Sequence

from hangman.text import _
from hangman.words.doubts import MAYBE_HEADER
from hangman.words.formats.headers import exact_role, find_header, may_be_header, role_of
from hangman.words.reading import SAMPLE, Reading, Row

MOST_TITLES = 4
PERIOD = (
    r"(?:week|unit|lesson|list|year|grade|term|chapter|semaine|leçon|woche|lektion|semana|unidad"
    r"|hafta|ünite|урок|שבוע) \d\d?\b"
)
TITLE_WORDS = re.compile(
    r"\b(spellings?|words|vocab\w*|liste?a?|mots|wörter|palabras|palavras|слова|kelimeleri)\b"
    rf"|\b{PERIOD}|^(name|date):",
    re.IGNORECASE,
)


def take_header(rows: list[Row], reading: Reading, headed: bool = False) -> Row | None:
    """Remove the titles and the header from `rows`. If `headed`, the format says there is one."""
    if not (rows and reading.options.header):
        return None
    at = find_header(rows)
    is_guessed = at is None and not headed and _is_capitalised_pair(rows)
    if at is None and (headed or is_guessed):
        at = 0
    for _title in range(_count_titles(rows[:SAMPLE]) if at is None else at):
        reading.title = reading.title or rows[0].text
        reading.skip(rows.pop(0), _("a title"))
        reading.note("What stands above the list was taken for a title; {no_header} plays it.")
    header = None if at is None else rows[0]
    if header:
        reading.note("The header was not played; {no_header} plays it.")
        for row in (row for row in rows if row.cells == header.cells):  # Each page may have it.
            reading.skip(row, _("the header"))
        rows[:] = [row for row in rows if row.cells != header.cells]
        if is_guessed or (not headed and _is_like_a_pair(header.filled)):
            reading.doubt(header, MAYBE_HEADER)
    if rows and may_be_header(rows, is_second=bool(header)):
        reading.doubt(rows[0], MAYBE_HEADER)
    return header


def _is_capitalised_pair(rows: Sequence[Row]) -> bool:
    """Names that we do not know stand out by their capitals, above a list that has none."""
    capitals = [[cell[0].isupper() for cell in row.filled] for row in rows[:12]]
    stands_out = len(rows) > 2 and capitals[0] == [True, True] and not any(map(any, capitals[1:]))
    return stands_out and " " not in rows[0].filled[0] and rows[0].filled[1].count(" ") < 2


def _is_like_a_pair(names: list[str]) -> bool:
    return len(names) == 2 and names[0].islower() and None in map(role_of, names)


def _count_titles(rows: Sequence[Row]) -> int:
    texts, shaped = [row.text[:300] for row in rows], [row.is_shaped for row in rows]
    if not any(shaped[1:]) and TITLE_WORDS.search(texts[0]):
        shaped[0] = False  # Its number is an ordinal, and no bullet.
    for count in range(min(MOST_TITLES, len(rows) - 1), 0, -1):
        above, below = texts[:count], rows[count:]
        spaced_out = len(below) > 1 and below[-1].line - below[0].line >= 1.5 * (len(below) - 1)
        gap = below[0].line > rows[count - 1].line + 1 and not spaced_out
        short = sum(" " not in text for text in texts[count:]) >= 0.7 * len(below)
        unlike = shaped[count] and not any(shaped[:count]) and sum(shaped) >= 0.8 * len(below)
        set_off = gap and (short or unlike)
        wordy = all(" " in text for text in above)
        named = all(map(TITLE_WORDS.search, above)) and not any(shaped[:count])
        if set_off and len(below) > count and " " in above[0] and not shaped[0]:
            return count
        if count == 1 and unlike and (set_off or above[0].count(" ") > 2):
            return count
        if named and ((wordy and (short or unlike)) or gap):
            return count + _says_word(below)
    return _says_word(rows)


def _says_word(rows: Sequence[Row]) -> bool:
    return len(rows) > 1 and not rows[0].is_shaped and exact_role(rows[0].text) == "word"
