"""Rows of cells, from any format: which of their columns are played."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import starmap
from statistics import fmean

from hangman.text import _
from hangman.words.doubts import LABEL, MAYBE_COLUMNS, PRONUNCIATION, english_share, scripts_in
from hangman.words.entry import has_letter
from hangman.words.formats.headers import columns_named, find_header, heads_lists
from hangman.words.formats.titles import take_header
from hangman.words.languages import language_named
from hangman.words.reading import SAMPLE, Columns, Reading, Row

Sample = Sequence[list[str]]  # The cells of the first rows.

# What stands between a word and its meaning: a label, a number, IPA, kana or pinyin.
ASIDE = re.compile(rf"{LABEL.pattern}|\d*|{PRONUNCIATION.pattern}")
READING = re.compile("[ぁ-ゖー]+|.{0,30}[ǎǐǒǔěāēīōū].{0,30}")
MOST_ASIDES = 3
CODE = re.compile(r"[A-Za-z]{1,3}[\W\d_]*\d{3}")  # Such as Q0017 or B1.02.003.


def read(rows: list[Row], reading: Reading, joiner: str = "", headed: bool = False) -> None:
    """With a `joiner`, cells past the last column are a clue's own unquoted separators."""
    header = take_header(rows, reading, headed)
    names, sample = header.cells if header else [], [row.cells for row in rows[:SAMPLE]]
    if heads_lists(names):
        reading.note("Each column was read as a topic; {no_header} plays their headings.")
        _read_grid(rows, reading, names)
    elif header and find_header([header]) == 0 and (columns := columns_named(names)):
        _read_named(rows, header, columns, joiner, reading)
    elif reading.options.split or (not reading.options.settle_columns and _is_grid(sample)):
        reading.note("Every cell was read as a word; {no_split} reads a word and its clue a line.")
        _read_grid(rows, reading, names)
        if header or _may_be_translations(sample):
            reading.doubt(header or rows[0], MAYBE_COLUMNS)
    elif rows:
        _read_unnamed(rows, names, joiner, reading)


def _read_grid(rows: list[Row], reading: Reading, topics: Sequence[str] = ()) -> None:
    """Every cell is a word. Each column may have its own topic."""
    reading.check_count(sum(len(row.cells) for row in rows))
    for row in rows:
        for at, cell in enumerate(row.cells):
            for word in filter(None, cell.split(", ") if reading.options.split else [cell]):
                reading.add(row.line, word, topic=topics[at] if at < len(topics) else row.topic)


def _read_named(
    rows: list[Row], header: Row, columns: Columns, joiner: str, reading: Reading
) -> None:
    names, used = header.cells, reading.choose(columns)
    if language := language_named(header.cell(used.word)):
        reading.declared_language = language.code
    _note_columns(columns, names, reading)
    if names.count(names[columns.word]) > 1:
        reading.doubt(header, MAYBE_COLUMNS)
    if unused := [name for at, name in enumerate(names) if name and at not in used]:
        reading.note("Columns left out: {names}.", names=", ".join(unused))
    width = max(at for at, name in enumerate(names) if name) + 1
    _add_rows(rows, columns, width, joiner, reading)


def _read_unnamed(rows: list[Row], names: list[str], joiner: str, reading: Reading) -> None:
    first = _first_lettered([row.cells for row in rows[:SAMPLE]])
    if all(sum(map(bool, row.cells[first:])) <= 2 for row in rows[:SAMPLE]):
        rows = [_closed_up(row, first) for row in rows]
    sample = [row.cells for row in rows[:SAMPLE]]
    columns = guess_columns(sample)
    if not any(cell for cells in sample for cell in cells[first + 1 :]):
        # Sums have no letters, and may yet be the clues.
        has_sums = reading.options.swap and any(any(cells[:first]) for cells in sample)
        columns = Columns(first - 1, first) if has_sums else Columns(first)
    widths = set(map(len, sample))
    used = max(first + 1, *(at or 0 for at in columns)) + 1
    width = used if joiner and len(widths) > 1 else max(used, *widths)
    if max(widths) > 1:
        _note_columns(columns, names, reading)
        reading.note("If there are no clues, {split} makes every cell a word.")
    if width > used and not reading.options.columns:
        reading.note("Later columns were left out; a header can name the ones to use.")
        rest = {cell for cells in sample for cell in cells[used:] if has_letter(cell)}
        if len(rest) > 1.5 * len(sample):  # Tags and topics would repeat.
            reading.doubt(rows[0], MAYBE_COLUMNS)
    _add_rows(rows, columns, width, joiner, reading)


def _note_columns(columns: Columns, names: list[str], reading: Reading) -> None:
    reading.label_columns(names)
    reading.note_columns(columns, list(map(repr, names)))


def _add_rows(rows: list[Row], columns: Columns, width: int, joiner: str, reading: Reading) -> None:
    if _has_fuller_column([row.cells[:width] for row in rows[:SAMPLE]], columns):
        reading.doubt(rows[0], MAYBE_COLUMNS)
    width = max([width, *filter(None, reading.options.columns or ())])
    for row in rows:
        rest = [cell for cell in row.cells[width:] if cell]
        if rest and joiner and columns.clue == width - 1:
            row.cells[width - 1] = joiner.join(filter(None, row.cells[width - 1 :]))
        elif rest:
            reading.skip(Row(row.line, rest), _("past the last column"))
        reading.add_row(row, columns)


def _has_fuller_column(sample: Sample, columns: Columns) -> bool:
    """Whether many rows lack a clue, and have text in a column that is left out."""
    if columns.clue is None:
        return False
    bare = (cells for cells in sample if not any(cells[columns.clue :][:1]))
    left = {(at, it) for cells in bare for at, it in enumerate(cells) if at not in columns}
    texts = Counter(at for at, it in left if _is_text(it) and not ASIDE.fullmatch(it))
    return max(texts.values(), default=0) > max(2, len(sample) / 6)


def guess_columns(sample: Sample) -> Columns:
    """For rows that no header explains."""
    first = _first_lettered(sample)
    columns = list(zip(*sample, strict=False))[first:] if len(sample) > 1 else []
    if len(columns) > 2 and any(columns[2]) and len(set(columns[0])) <= 0.6 * len(set(columns[1])):
        return Columns(first + 1, first + 2, topic=first)
    if (clue := _past_asides(sample)) > first + 1:
        return Columns(first, clue)
    lengths = [[len(cell.split()) for cell in column] for column in columns[:2]]
    clues_first = len(lengths) > 1 and fmean(lengths[0]) >= 3.5 and set(lengths[1]) == {1}
    return Columns(first + 1, first) if clues_first else Columns(first, first + 1)


def _first_lettered(sample: Sample) -> int:
    """Numbering, codes, bullets and margins make columns with next to no letters."""
    lettered = Counter(at for cells in sample for at, cell in enumerate(cells) if _is_text(cell))
    most = max(lettered.values(), default=0)
    return min((at for at in lettered if lettered[at] * 3 >= most), default=0)


def _is_text(cell: str) -> bool:
    return has_letter(cell) and not CODE.fullmatch(cell)


def _closed_up(row: Row, first: int) -> Row:
    """The row with its word in the column `first`, less the empty cells that only pad it."""
    if all(cells := row.cells) and not first:
        return row
    margin = [cell for cell in cells[:first] if not has_letter(cell)]
    kept = [cell for cell in cells[:first] if has_letter(cell)] + cells[first:]
    margin += [""] * (first - len(margin))
    return row._replace(cells=margin + kept[:1] + [cell for cell in kept[1:] if cell])


def _is_grid(sample: Sample) -> bool:
    """Whether every cell is a word, as in `cat, dog, owl`, and none is a clue or a category."""
    cells = [cell for row in sample for cell in row if has_letter(cell)]
    spaced = sum(" " in cell for cell in cells)
    # A comma at the end of each line but the last carries a list of words on.
    if len(sample) > 1 and not spaced and sample[-1][-1] and not any(it[-1] for it in sample[:-1]):
        return True
    alike = spaced < len(cells) / 4 and len(set(cells)) > 0.85 * len(cells)
    alike &= len(scripts_in("".join(cell[0] for cell in cells))) == 1
    alike &= _past_asides(sample) == _first_lettered(sample) + 1
    return len(cells) > 2.25 * len(sample) and (len(sample) == 1 or alike)


def _may_be_translations(sample: Sample) -> bool:
    is_even = len(sample) > 2 and set(map(len, sample)) in ({3}, {4})
    return is_even and min(map(english_share, zip(*sample, strict=True))) < 0.7


def _past_asides(sample: Sample) -> int:
    """The first column after the word that says more than how it sounds, or its part of speech."""
    first, most = _first_lettered(sample), 0.7 * len(sample)
    for at in range(first + 1, first + MOST_ASIDES + 2):
        pairs = [(cells[first], cells[at]) for cells in sample if len(cells) > at]
        if (asides := sum(starmap(_is_aside, pairs))) <= most:
            return at if len(pairs) - asides > most else first + 1
    return first + 1


def _is_aside(word: str, cell: str) -> bool:
    is_reading = not word.isascii() and READING.fullmatch(cell)
    return bool(cell == word or is_reading or ASIDE.fullmatch(cell))
