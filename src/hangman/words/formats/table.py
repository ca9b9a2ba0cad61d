"""Rows of cells, from a spreadsheet or from text with a separator."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from statistics import fmean

from hangman.text import _
from hangman.words.doubts import (
    MAYBE_COLUMNS,
    MAYBE_HEADER,
    PRONUNCIATION,
    TAGS,
    are_unlike,
    english_share,
    scripts_in,
)
from hangman.words.formats.headers import (
    HEADER_REACH,
    Row,
    columns_named,
    find_header,
    may_be_header,
    role_of,
)
from hangman.words.formats.titles import Head, skip_titles
from hangman.words.languages import language_named
from hangman.words.reading import SAMPLE, Columns, Reading, has_letter

# What stands between a word and its meaning: grammar, a number, a level, IPA, kana or pinyin.
ASIDE = re.compile(rf"\(?(?:{TAGS})\.?\)?|\d*|[ABC][12]|{PRONUNCIATION.pattern}")
READING = re.compile("[ぁ-ゖー]+|.{0,30}[ǎǐǒǔěāēīōū].{0,30}")


def read(rows: list[Row], reading: Reading, joiner: str | None = None) -> None:
    """With a `joiner`, cells past the last column are a clue's own unquoted separators."""
    for at, row in enumerate(rows[:HEADER_REACH] if reading.options.header else []):
        if _heads_lists(row.filled):
            skip_titles(_heads(rows[:at]), reading, at)
            reading.note("Each column was read as a topic; {no_header} plays their headings.")
            _read_grid(rows[at + 1 :], reading, row.cells)
            return
    header = find_header(rows) if reading.options.header else None
    if header is None and reading.options.header and may_be_header(rows):
        reading.doubt(rows[0].line, ", ".join(rows[0].filled), MAYBE_HEADER)
        if len(rows[0].filled) == 2 and " " not in rows[0].filled[0]:
            below = [cell for row in rows[1:HEADER_REACH] for cell in row.filled]
            header = None if any(cell[0].isupper() for cell in below) else 0
    elif header is not None and _is_like_a_pair(rows[header].filled):
        reading.doubt(rows[header].line, ", ".join(rows[header].filled), MAYBE_HEADER)
    if header is None:
        _read_headless(rows[skip_titles(_heads(rows), reading) :], reading, joiner)
        return
    names = rows[header].cells
    columns = columns_named(names) or Columns(0)
    skip_titles(_heads(rows[:header]), reading, header)
    used = reading.choose(columns)
    if language := language_named("".join(names[used.word : used.word + 1])):
        reading.declared_language = language.code
    reading.label_columns(names)
    reading.note_columns(columns, [repr(name) for name in names])
    if names.count(names[columns.word]) > 1 and not reading.options.columns:
        reading.doubt(rows[header].line, ", ".join(rows[header].filled), MAYBE_COLUMNS)
    if unused := [name for at, name in enumerate(names) if name and at not in used]:
        reading.note("Columns left out: {names}.", names=", ".join(unused))
    width = max(at for at, name in enumerate(names) if name) + 1
    for row in rows[header:]:
        if row.cells == names:
            reading.skip(row.line, ", ".join(row.filled), _("the header"))
            reading.note("The header was not played; {no_header} plays it.")
        else:
            add_row(row, columns, width, joiner, reading)


def add_row(row: Row, columns: Columns, width: int, joiner: str | None, reading: Reading) -> None:
    cells = row.cells.copy()
    width = max([width, *filter(None, reading.options.columns or ())])
    if len(cells) > width and (rest := [cell for cell in cells[width:] if cell]):
        if joiner and columns.clue == width - 1:
            cells[width - 1] = joiner.join(filter(None, [cells[width - 1], *rest]))
        else:
            reading.skip(row.line, ", ".join(rest), _("past the last column"))
    reading.add_row(row.line, cells, columns, row.topic)


def _is_like_a_pair(names: list[str]) -> bool:
    return len(names) == 2 and names[0].islower() and None in map(role_of, names)


def _heads(rows: list[Row]) -> list[Head]:
    return [(row.line, " ".join(row.filled), len(row.filled) > 1) for row in rows[:SAMPLE]]


def _heads_lists(names: list[str]) -> bool:
    """Whether the names differ only by a number, as "Week 1" and "Week 2" do."""
    stems = {name.strip("0123456789. ") for name in names}
    return len(stems) == 1 < len(set(names)) and has_letter(names[0]) and " " in names[-1]


def _read_headless(rows: list[Row], reading: Reading, joiner: str | None) -> None:
    sample = [row.cells for row in rows[:SAMPLE]]
    first = first_lettered(sample)
    # A comma at the end of each line but the last carries a list of words on.
    runs_on = [cells[-1] != "" for cells in sample] == [False] * (len(sample) - 1) + [True]
    runs_on &= len(sample) > 1 and not any(" " in cell for cells in sample for cell in cells)
    if all(sum(map(bool, cells[first:])) <= 2 for cells in sample):
        rows = [_closed_up(row, first) for row in rows]
    sample = [row.cells[first:] for row in rows[:SAMPLE]]
    is_guessed = reading.options.split is None and not reading.options.columns
    if reading.options.split or (is_guessed and (runs_on or _is_grid(sample))):
        reading.note("Every cell was read as a word; {no_split} reads a word and its clue a line.")
        _read_grid(rows, reading)
        is_even = len(sample) > 2 and {len(cells) for cells in sample} in ({3}, {4})
        if is_guessed and is_even and min(map(english_share, zip(*sample, strict=True))) < 0.7:
            reading.doubt(rows[0].line, ", ".join(rows[0].filled), MAYBE_COLUMNS)
        return
    columns = guess_columns(sample, first)
    if not any(cell for cells in sample for cell in cells[1:]):
        # Sums have no letters, and may yet be the clues.
        has_sums = reading.options.swap and any(any(row.cells[:first]) for row in rows[:SAMPLE])
        columns = Columns(first - 1, first) if has_sums else Columns(first)
    widths = {first + len(cells) for cells in sample}
    used = max(first + 1, *(at or 0 for at in columns)) + 1
    width = used if joiner and len(widths) > 1 else max(used, *widths, 0)
    if any(len(row.cells) > 1 for row in rows[:SAMPLE]):
        reading.note_columns(columns)
        reading.note("If there are no clues, {split} makes every cell a word.")
    if width > used and not reading.options.columns:
        reading.note("Later columns were left out; a header can name the ones to use.")
        rest = [cell for cells in sample for cell in cells[used - first :] if has_letter(cell)]
        if len(set(rest)) > 1.5 * len(sample):  # Tags and topics would repeat.
            reading.doubt(rows[0].line, ", ".join(rows[0].filled), MAYBE_COLUMNS)
    for row in rows:
        add_row(row, columns, width, joiner, reading)


def first_lettered(sample: Sequence[list[str]]) -> int:
    """Numbering, bullets and margins make columns with next to no letters."""
    lettered = Counter(at for cells in sample for at, cell in enumerate(cells) if has_letter(cell))
    most = max(lettered.values(), default=0)
    return min((at for at in lettered if lettered[at] * 3 >= most), default=0)


def are_lists(rows: Sequence[Row]) -> bool:
    """Whether the columns hold single words of one kind, and so may be lists side by side."""
    columns = list(zip_longest(*(row.filled for row in rows[:SAMPLE]), fillvalue=""))
    text = "".join(map("".join, columns))
    return (
        len(columns) > 1
        and " " not in text
        and len(scripts_in(text)) == 1
        and not are_unlike(columns)
    )


def _closed_up(row: Row, first: int) -> Row:
    """The row with its word in the column `first`, less the empty cells that only pad it."""
    if all(cells := row.cells) and not first:
        return row
    margin = [cell for cell in cells[:first] if not has_letter(cell)]
    kept = [cell for cell in cells[:first] if has_letter(cell)] + cells[first:]
    margin += [""] * (first - len(margin))
    return row._replace(cells=margin + kept[:1] + [cell for cell in kept[1:] if cell])


def _is_grid(sample: Sequence[list[str]]) -> bool:
    """Whether every cell is a word, as in `cat, dog, owl`, and none is a clue or a category."""
    cells = [cell for row in sample for cell in row if has_letter(cell)]
    spaced = sum(" " in cell for cell in cells)
    alike = spaced < len(cells) / 4 and len(set(cells)) > 0.85 * len(cells)
    alike &= len(scripts_in("".join(cell[0] for cell in cells))) == 1  # Else some are translations.
    alike &= not _has_aside(sample)
    return len(cells) > 2.25 * len(sample) and (len(sample) == 1 or alike)


def _has_aside(sample: Sequence[list[str]]) -> bool:
    """Whether the second column only says how the word sounds, or its part of speech."""
    rows = [it for it in sample if len(it) > 2 and not ASIDE.fullmatch(it[2])]
    asides = (
        ASIDE.fullmatch(it[1]) or (not it[0].isascii() and READING.fullmatch(it[1])) for it in rows
    )
    return sum(map(bool, asides)) > 0.7 * len(sample)


def guess_columns(sample: Sequence[list[str]], first: int) -> Columns:
    """For rows with no header, of which `sample` has the cells from the column `first` on."""
    columns = list(zip(*sample, strict=False)) if len(sample) > 1 else []
    if len(columns) > 2 and any(columns[2]) and len(set(columns[0])) <= 0.6 * len(set(columns[1])):
        return Columns(first + 1, first + 2, topic=first)
    if _has_aside(sample):
        return Columns(first, first + 2)
    lengths = [[len(cell.split()) for cell in column] for column in columns[:2]]
    clues_first = len(lengths) > 1 and fmean(lengths[0]) >= 3.5 and set(lengths[1]) == {1}
    return Columns(first + 1, first) if clues_first else Columns(first, first + 1)


def _read_grid(rows: list[Row], reading: Reading, topics: Sequence[str] = ()) -> None:
    reading.check_count(sum(len(row.cells) for row in rows))
    for row in rows:
        for at, cell in enumerate(row.cells):
            for word in filter(None, cell.split(", ") if reading.options.split else [cell]):
                reading.add(row.line, word, topic=topics[at] if at < len(topics) else row.topic)
