"""Telling a title from the words under it."""

import re
from collections.abc import Sequence

from hangman.text import _
from hangman.words.formats.headers import exact_role
from hangman.words.reading import Reading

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
# A line's number, its text, and whether it has an entry's shape: a bullet or a separator.
Head = tuple[int, str, bool]


def skip_titles(lines: Sequence[Head], reading: Reading, count: int | None = None) -> int:
    """Set aside the first lines that are titles, or `count` of them, and say how many."""
    if count is None:
        count = _count_titles(lines) if reading.options.header else 0
    for line, text, _is_shaped in lines[:count]:
        reading.title = reading.title or text
        reading.skip(line, text, _("a title"))
        reading.note("What stands above the list was taken for a title; {no_header} plays it.")
    return count


def _count_titles(lines: Sequence[Head]) -> int:
    shaped = [is_shaped for *_, is_shaped in lines]
    if not any(shaped[1:]) and lines and TITLE_WORDS.search(lines[0][1], 0, 300):
        shaped[0] = False  # Its number is an ordinal, and no bullet.
    for count in range(min(MOST_TITLES, len(lines) - 1), 0, -1):
        above, below = lines[:count], lines[count:]
        gap = below[0][0] > above[-1][0] + 1
        spaced_out = len(below) > 1 and below[-1][0] - below[0][0] >= 1.5 * (len(below) - 1)
        short = sum(" " not in text for _, text, _ in below) >= 0.7 * len(below)
        unlike = shaped[count] and not any(shaped[:count]) and sum(shaped) >= 0.8 * len(below)
        set_off = gap and not spaced_out and (short or unlike)
        wordy = all(" " in text for _, text, _ in above)
        named = all(TITLE_WORDS.search(it[1], 0, 300) for it in above) and not any(shaped[:count])
        if set_off and len(below) > count and " " in above[0][1] and not shaped[0]:
            return count
        if count == 1 and unlike and (set_off or above[0][1].count(" ") > 2):
            return count
        if named and ((wordy and (short or unlike)) or (gap and not spaced_out)):
            return count + _is_header(below)
    return _is_header(lines)


def _is_header(lines: Sequence[Head]) -> bool:
    return len(lines) > 1 and not lines[0][2] and exact_role(lines[0][1]) == "word"
