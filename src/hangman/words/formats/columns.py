"""What a table's columns hold, going by their cells alone."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import starmap
from statistics import fmean

from hangman.words.doubts import CODE, LABEL, PRONUNCIATION, scripts_in
from hangman.words.entry import has_letter
from hangman.words.reading import MOST_COLUMNS, Columns, Row

Sample = Sequence[list[str]]  # The cells of the first rows.

# What stands between a word and its meaning: a label, a number, IPA, kana or pinyin.
ASIDE = re.compile(rf"{LABEL.pattern}|[\d.]*|{PRONUNCIATION.pattern}")
READING = re.compile("[ぁ-ゖー]+|.{0,30}[ǎǐǒǔěāēīōū].{0,30}")


def guess_columns(sample: Sample) -> Columns:
    """For rows that no header explains."""
    first = first_lettered(sample)
    columns = list(zip(*sample, strict=False))[first:] if len(sample) > 1 else []
    if len(columns) > 2 and any(columns[2]) and len(set(columns[0])) <= 0.6 * len(set(columns[1])):
        return Columns(first + 1, first + 2, topic=first)
    if (clue := _past_asides(sample, first)) > first + 1:
        return Columns(first, clue)
    lengths = [[len(cell.split()) for cell in column] for column in columns[:2]]
    clues_first = len(lengths) > 1 and fmean(lengths[0]) >= 3.5 and set(lengths[1]) == {1}
    return Columns(first + 1, first) if clues_first else Columns(first, first + 1)


def first_lettered(sample: Sample) -> int:
    """Numbering, codes, bullets and margins make columns with next to no letters."""
    lettered = Counter(at for cells in sample for at, cell in enumerate(cells) if _is_text(cell))
    most = max(lettered.values(), default=0)
    return min((at for at in lettered if lettered[at] * 3 >= most), default=0)


def is_grid(sample: Sample) -> bool:
    """Whether every cell is a word, as in `cat, dog, owl`, and none is a clue or a category."""
    cells = [cell for row in sample for cell in row if has_letter(cell)]
    spaced = sum(" " in cell for cell in cells)
    # A comma at the end of each line but the last carries a list of words on.
    if len(sample) > 1 and not spaced and sample[-1][-1] and not any(it[-1] for it in sample[:-1]):
        return True
    alike = spaced < len(cells) / 4 and len(set(cells)) > 0.85 * len(cells)
    alike &= len(scripts_in("".join(cell[0] for cell in cells))) == 1
    first = first_lettered(sample)
    alike &= _past_asides(sample, first) == first + 1
    return len(cells) > 2.25 * len(sample) and (len(sample) == 1 or alike)


def has_rival(sample: Sample, columns: Columns, are_named: bool) -> bool:
    """Whether a column that is left out may hold the true clues.

    It has texts of its own, as tags and examples have not. They fill many gaps among the clues
    or, where nothing names those, stand in most rows.
    """
    rows = [Row(0, cells) for cells in sample]
    bare = [row for row in rows if not row.cell(columns.clue)]
    return _most_texts(bare, columns) > max(2, len(rows) / 6) or (
        not are_named and _most_texts(rows, columns) > max(2, 0.7 * len(rows))
    )


def _most_texts(rows: Sequence[Row], columns: Columns) -> int:
    texts = {
        (at, cell)
        for row in rows
        for at, cell in enumerate(row.cells[:MOST_COLUMNS])
        if at not in columns and _may_be_clue(row.cell(columns.word), cell)
    }
    return max(Counter(at for at, _cell in texts).values(), default=0)


def _may_be_clue(word: str, cell: str) -> bool:
    is_example = cell.endswith(tuple(".!?。")) or word[:80].lower() in cell.lower()
    return _is_text(cell) and not (is_example or _is_aside(word, cell))


def _past_asides(sample: Sample, first: int) -> int:
    """The first column after the word that says more than how it sounds, or its part of speech."""
    most = 0.7 * len(sample)
    for at in range(first + 1, MOST_COLUMNS):
        pairs = [(cells[first], cells[at]) for cells in sample if len(cells) > at]
        if (asides := sum(starmap(_is_aside, pairs))) <= most:
            return at if len(pairs) - asides > most else first + 1
    return first + 1


def _is_aside(word: str, cell: str) -> bool:
    is_reading = READING.fullmatch(cell) and "CJK" in scripts_in(word[:80])
    return bool(cell == word or is_reading or ASIDE.fullmatch(cell))


def _is_text(cell: str) -> bool:
    return has_letter(cell) and not CODE.fullmatch(cell)
