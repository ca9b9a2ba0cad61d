"""Rows of cells, from a spreadsheet or from text with a separator."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from hangman.words.formats.headers import Columns, Row, columns_named, find_header
from hangman.words.formats.titles import count_titles, skip_titles
from hangman.words.languages import language_named
from hangman.words.reading import Reading, has_letter

SAMPLE = 500


def read(rows: list[Row], reading: Reading, joiner: str | None = None) -> None:
    """With a `joiner`, cells past the last column are a clue's own unquoted separators."""
    header = find_header(rows) if reading.options.header else None
    if header is None:
        _read_headless(rows, reading, joiner)
        return
    names = rows[header].cells
    columns = columns_named(names) or Columns(0)
    skip_titles([(row.line, " ".join(row.filled)) for row in rows[:header]], reading)
    if language := language_named(
        names[columns.clue or 0 if reading.options.swap else columns.word]
    ):
        reading.declared_language = language.code
    clues = "" if columns.clue is None else f", and clues from {names[columns.clue]!r} (see --swap)"
    reading.note(f"Words come from the column {names[columns.word]!r}{clues}.")
    reading.note("The header was not played; --no-header plays it.")
    if unused := [name for at, name in enumerate(names) if name and at not in columns]:
        reading.note(f"Columns left out: {', '.join(unused)}.")
    width = max(at for at, name in enumerate(names) if name) + 1
    for row in rows[header:]:
        if row.cells == names:
            reading.skip(row.line, ", ".join(row.filled), "the header")
        else:
            add_row(row, columns, width, joiner, reading)


def add_row(row: Row, columns: Columns, width: int, joiner: str | None, reading: Reading) -> None:
    cells = row.cells + [""] * (width - len(row.cells))
    if len(cells) > width and (rest := [cell for cell in cells[width:] if cell]):
        if joiner and columns.clue == width - 1:
            cells[width - 1] = joiner.join(filter(None, [cells[width - 1], *rest]))
        else:
            reading.skip(row.line, ", ".join(rest), "past the last column")
    word, clue, topic = ("" if at is None else cells[at] for at in columns)
    if word:
        reading.add(row.line, word, clue, topic or row.topic)
    else:
        reading.skip(row.line, ", ".join(row.filled), "no word")


def _read_headless(rows: list[Row], reading: Reading, joiner: str | None) -> None:
    heads = [(row.line, " ".join(row.filled), len(row.filled) > 1) for row in rows[:SAMPLE]]
    titles = count_titles(heads) if reading.options.header else 0
    skip_titles([head[:2] for head in heads[:titles]], reading)
    rows = rows[titles:]
    sample = [row.cells for row in rows[:SAMPLE]]
    lettered = Counter(at for cells in sample for at, cell in enumerate(cells) if has_letter(cell))
    if not lettered:
        lettered[0] = 0
    # Numbering, bullets and margins make columns with next to no letters.
    first = min(at for at in lettered if lettered[at] * 3 >= max(lettered.values()))
    # A comma at the end of each line but the last carries a list of words on.
    runs_on = [cells[-1] != "" for cells in sample] == [False] * (len(sample) - 1) + [True]
    runs_on &= len(sample) > 1 and not any(" " in cell for cells in sample for cell in cells)
    rows = [_closed_up(row, first) for row in rows]
    sample = [row.cells for row in rows[:SAMPLE]]
    if reading.options.split or (reading.options.split is None and (runs_on or _is_grid(sample))):
        _read_grid(rows, reading)
        return
    widths = set(map(len, sample))
    width = 2 if joiner and len(widths) > 1 else max(2, *widths, 0)
    columns = Columns(1, 0) if _has_clues_first(sample) else Columns(0, 1)
    if any(len(cells) > 1 for cells in sample):
        order = "clue and then its word" if columns.word else "word and then its clue"
        reading.note(f"Each line was read as a {order}; --swap reads it the other way round.")
        reading.note("There is no header, and --split would make every cell a word.")
    if width > 2:
        reading.note("Columns after the second were left out; a header can name the ones to use.")
    for row in rows:
        add_row(row, columns, width, joiner, reading)


def _closed_up(row: Row, first: int) -> Row:
    """The row from its column `first`, less the empty cells that only pad it."""
    cells = row.cells
    if not first and all(cells):
        return row
    kept = [cell for cell in cells[:first] if has_letter(cell)] + cells[first:]
    return row._replace(cells=kept[:1] + [cell for cell in kept[1:] if cell] or cells)


def _is_grid(sample: Sequence[list[str]]) -> bool:
    """Whether every cell is a word, as in `cat, dog, owl`, and none is a clue or a category."""
    widths = [sum(map(has_letter, cells)) for cells in sample]
    if not widths or fmean(widths) <= 2.25:
        return False
    if len(sample) == 1:
        return True
    cells = [cell for row in sample for cell in row if has_letter(cell)]
    spaced = sum(" " in cell for cell in cells)
    return spaced < len(cells) / 4 and len(set(cells)) > 0.85 * len(cells)


def _has_clues_first(sample: Sequence[list[str]]) -> bool:
    pairs = [(len(cells[0].split()), len(cells[1].split())) for cells in sample if len(cells) > 1]
    if len(pairs) < max(2, len(sample)):
        return False
    return fmean(first for first, _ in pairs) >= 3.5 and all(second == 1 for _, second in pairs)


def _read_grid(rows: list[Row], reading: Reading) -> None:
    reading.note("Every cell was read as a word; --no-split reads a word and its clue a line.")
    reading.check_count(sum(len(row.cells) for row in rows))
    for row in rows:
        for cell in row.filled:
            reading.add(row.line, cell, topic=row.topic)
