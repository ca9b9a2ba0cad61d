"""Rows of cells, from any format: which of their columns are played."""

from collections.abc import Sequence

from hangman.text import _
from hangman.words.doubts import MAYBE_COLUMNS, english_share
from hangman.words.entry import has_letter
from hangman.words.formats.columns import Sample, first_lettered, guess_columns, has_rival, is_grid
from hangman.words.formats.headers import (
    CLUE_ROLES,
    columns_named,
    find_header,
    heads_lists,
    role_of,
)
from hangman.words.formats.titles import take_header
from hangman.words.languages import language_named
from hangman.words.reading import SAMPLE, Columns, Reading, Row


def read(rows: list[Row], reading: Reading, joiner: str = "", headed: bool = False) -> None:
    """With a `joiner`, cells past the last column are a clue's own unquoted separators."""
    header = take_header(rows, reading, headed)
    names, sample = header.cells if header else [], [row.cells for row in rows[:SAMPLE]]
    if heads_lists(names):
        reading.note("Each column was read as a topic; {no_header} plays their headings.")
        _read_grid(rows, reading, names)
    elif header and (columns := _columns_under(header, sample)):
        _read_named(rows, header, columns, joiner, reading)
    elif reading.options.split or (not reading.options.settle_columns and is_grid(sample)):
        reading.note("Every cell was read as a word; {no_split} reads a word and its clue a line.")
        _read_grid(rows, reading, names)
        if header or _may_be_translations(sample):
            reading.doubt(header or rows[0], MAYBE_COLUMNS)
    elif rows:
        read_unnamed(rows, names, joiner, reading)


def _columns_under(header: Row, sample: Sample) -> Columns | None:
    """None if the names do not tell, as when an unknown one heads the rows' numbers."""
    if find_header([header]) != 0 or not (columns := columns_named(header.cells)):
        return None
    is_word = role_of(header.cell(columns.word)) or columns.word >= first_lettered(sample)
    return columns if is_word else None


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
    width = max(at for at, name in enumerate(names) if name) + 1
    sample = [row.cells[:width] for row in rows[:SAMPLE]]
    is_clue_named = role_of(header.cell(columns.clue)) in CLUE_ROLES
    # An unknown name before two languages may be that of a third: the one being learnt.
    is_passed_over = role_of(names[columns.word]) == "language" and not all(
        map(role_of, filter(None, names[: columns.word]))
    )
    is_settled = is_clue_named and not is_passed_over
    if names.count(names[columns.word]) > 1 or has_rival(sample, columns, is_settled):
        reading.doubt(header, MAYBE_COLUMNS)
    if unused := [name for at, name in enumerate(names) if name and at not in used]:
        reading.note("Columns left out: {names}.", names=", ".join(unused))
    _add_rows(rows, columns, width, joiner, reading)


def read_unnamed(rows: list[Row], names: list[str], joiner: str, reading: Reading) -> None:
    first = first_lettered([row.cells for row in rows[:SAMPLE]])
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
    if has_rival([cells[:width] for cells in sample], columns, are_named=False):
        reading.doubt(rows[0], MAYBE_COLUMNS)
    _add_rows(rows, columns, width, joiner, reading)


def _note_columns(columns: Columns, names: list[str], reading: Reading) -> None:
    reading.label_columns(names)
    reading.note_columns(columns, list(map(repr, names)))


def _add_rows(rows: list[Row], columns: Columns, width: int, joiner: str, reading: Reading) -> None:
    width = max([width, *filter(None, reading.options.columns or ())])
    for row in rows:
        rest = [cell for cell in row.cells[width:] if cell]
        if rest and joiner and columns.clue == width - 1:
            row.cells[width - 1] = joiner.join(filter(None, row.cells[width - 1 :]))
        elif rest:
            reading.skip(Row(row.line, rest), _("past the last column"))
        reading.add_row(row, columns)


def _closed_up(row: Row, first: int) -> Row:
    """The row with its word in the column `first`, less the empty cells that only pad it."""
    if all(cells := row.cells) and not first:
        return row
    margin = [cell for cell in cells[:first] if not has_letter(cell)]
    kept = [cell for cell in cells[:first] if has_letter(cell)] + cells[first:]
    margin += [""] * (first - len(margin))
    return row._replace(cells=margin + kept[:1] + [cell for cell in kept[1:] if cell])


def _may_be_translations(sample: Sample) -> bool:
    is_even = len(sample) > 2 and set(map(len, sample)) in ({3}, {4})
    return is_even and min(map(english_share, zip(*sample, strict=True))) < 0.7
