"""What Markdown and Word have in common: lines, list items and tables, under headings."""

import re
from itertools import groupby
from typing import NamedTuple

from hangman.text import _
from hangman.words.doubts import MAYBE_COLUMNS, MAYBE_HEADER
from hangman.words.formats import table, text
from hangman.words.formats.headers import Row, find_header
from hangman.words.formats.lines import ASKED, BULLET
from hangman.words.reading import SAMPLE, Reading, has_letter

NUMBERED = re.compile(r"(?:^|\t)\d{1,3}(?:[.)]\s*|\t)[^\W\d]+(?=\t|$)")
FORM = re.compile(rf"(?:(?:{ASKED}) ?:?[\W\d_]*+){{2,}}|(?:{ASKED}) ?:.*|Score[\W\d]*|Signed")
MAX_PARTS = 400_000  # Each takes a parser hundreds of bytes.


class Paragraph(NamedTuple):
    line: int
    text: str
    topic: str
    is_item: bool = False


Block = Paragraph | list[Row]


def check_parts(count: int, reading: Reading) -> None:
    if count > MAX_PARTS:
        raise reading.refusal("{name} is too long a document: split it, or save it as plain text.")


def read(blocks: list[Block], reading: Reading, headed: bool = False) -> None:
    """If `headed`, the format makes the first row of every table its header."""
    listed = sum(
        it.is_item if isinstance(it, Paragraph) else sum(len(row.filled) for row in it)
        for it in blocks
    )
    loose = sum(isinstance(it, Paragraph) and not it.is_item for it in blocks)
    # Where most stands in lists and tables, the text around them is titles and instructions.
    is_framed = reading.options.header and listed >= loose
    for _kind, run in groupby(blocks, type):
        lines, strays, before = [], [], len(reading.skipped)
        for it in run:
            if not isinstance(it, Paragraph):
                _read_table(it, reading, headed and reading.options.header and it[0].filled != [])
            elif is_framed and not it.is_item and " " in it.text and not BULLET.match(it.text):
                reading.skip(it.line, it.text, _("beside the list"))
            else:
                if is_framed and not it.is_item and not BULLET.match(it.text):
                    strays.append(it)
                mark = "- " if it.is_item and not BULLET.match(it.text) else ""
                lines.append((it.line, mark + it.text, it.topic))
        if lines:
            text.read_lines(lines, reading)
        titles = {it.line for it in reading.skipped[before:]}
        for stray in (it for it in strays if it.line not in titles):
            reading.doubt(stray.line, stray.text, MAYBE_HEADER)


def _read_table(rows: list[Row], reading: Reading, headed: bool) -> None:
    for row in rows:
        if row.filled and reading.options.header and FORM.fullmatch(line := " ".join(row.filled)):
            reading.skip(row.line, line, _("beside the list"))
            row.cells.clear()
    rows = [row for row in rows if row.filled]
    # A worksheet sets its numbered words side by side.
    is_grid = any(len(NUMBERED.findall("\t".join(row.filled))) > 1 for row in rows[:2])
    rows = [row._replace(cells=list(map(_unnumbered, row.cells))) for row in rows]
    words = [list(filter(has_letter, row.cells)) for row in rows]
    # A practice sheet heads empty columns, such as Look, Cover, Write and Check.
    is_sheet = len(rows) > 2 and len(words[0]) > 1 == max(map(len, words[1:]))
    is_unknown = headed and not is_grid and len(rows) > 1 and _is_unknown(rows)
    if (is_sheet or is_unknown) and reading.options.header:
        names = rows.pop(0)
        reading.skip(names.line, ", ".join(names.filled), _("the header"))
        if len(words[0]) > 1 and not is_sheet:
            reading.label_columns(names.cells)
            first = table.first_lettered([row.cells for row in rows[:SAMPLE]])
            columns = table.guess_columns([row.cells[first:] for row in rows[:SAMPLE]], first)
            reading.note_columns(columns, [repr(name) for name in names.cells])
            if len(words[0]) > 2 and table.are_lists(rows) and not reading.options.columns:
                reading.doubt(names.line, ", ".join(names.filled), MAYBE_COLUMNS)
            for row in rows:
                reading.add_row(row.line, row.cells, columns, row.topic)
            return
    if rows and (is_grid or all(len(row.filled) == 1 for row in rows)):
        cells = [(row.line, cell, row.topic) for row in rows for cell in row.filled]
        text.read_lines([it for it in cells if not is_grid or has_letter(it[1])], reading)
    elif rows:
        is_open = reading.options.split is None and not reading.options.columns
        if is_open and len(words[0]) == 2 and table.are_lists(rows) and find_header(rows) is None:
            reading.doubt(rows[0].line, ", ".join(rows[0].filled), MAYBE_COLUMNS)
        table.read(rows, reading)


def _is_unknown(rows: list[Row]) -> bool:
    """Whether the header names neither the columns nor numbered lists, such as weeks."""
    return find_header(rows[:2]) != 0 and not rows[0].filled[-1][-1].isdigit()


def _unnumbered(cell: str) -> str:
    bullet = BULLET.match(cell)
    return cell[bullet.end() :] if bullet and cell[bullet.end() :].isalpha() else cell
