"""Telling a title from the words under it."""

import re
from collections.abc import Iterable, Sequence

from hangman.words.formats.headers import exact_role
from hangman.words.reading import Reading

MOST_TITLES = 4
TITLE_WORDS = re.compile(
    r"\b(spellings?|words|vocab\w*|liste?a?|mots|wörter|palabras|palavras|слова)\b"
    r"|\b(week|unit|lesson|year|grade|term|chapter|semaine|woche|semana|урок) \d|^(name|date):",
    re.IGNORECASE,
)


def count_titles(lines: Sequence[tuple[int, str, bool]]) -> int:
    """How many of the first lines are titles.

    A line is its number, its text, and whether it has an entry's shape: a bullet or a separator.
    """
    shaped = [is_shaped for *_, is_shaped in lines]
    for count in range(min(MOST_TITLES, len(lines) - 1), 0, -1):
        above, below = lines[:count], lines[count:]
        gap = below[0][0] > above[-1][0] + 1
        spaced_out = len(below) > 1 and below[-1][0] - below[0][0] >= 1.5 * (len(below) - 1)
        short = sum(" " not in text for _, text, _ in below) >= 0.7 * len(below)
        unlike = shaped[count] and not any(shaped[:count]) and sum(shaped) >= 0.8 * len(below)
        set_off = gap and not spaced_out and (short or unlike)
        wordy = all(" " in text for _, text, _ in above)
        named = all(TITLE_WORDS.search(text) for _, text, _ in above) and not any(shaped[:count])
        if set_off and len(below) > count and " " in above[0][1] and not shaped[0]:
            return count
        if set_off and count == 1 and unlike:
            return count
        if named and ((wordy and (short or unlike)) or (gap and not spaced_out)):
            return count + _is_header(below)
    return _is_header(lines)


def _is_header(lines: Sequence[tuple[int, str, bool]]) -> bool:
    return len(lines) > 1 and not lines[0][2] and exact_role(lines[0][1]) == "word"


def skip_titles(titles: Iterable[tuple[int, str]], reading: Reading) -> None:
    for line, text in titles:
        reading.skip(line, text, "a title")
        reading.note("What stands above the list was taken for a title; --no-header plays it.")
