"""What Markdown and Word have in common: lines, list items and tables, under headings."""

import re
from itertools import groupby
from typing import NamedTuple

from hangman.text import _
from hangman.words.formats import table, text
from hangman.words.formats.headers import Row, find_header
from hangman.words.formats.lines import BULLET
from hangman.words.reading import Columns, Reading, has_letter

NUMBERED = re.compile(r"(?:^|\t)\d{1,3}(?:[.)]\s*|\t)[^\W\d]+(?=\t|$)")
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
        lines = []
        for it in run:
            if not isinstance(it, Paragraph):
                _read_table(it, reading, headed and reading.options.header and it[0].filled != [])
            elif is_framed and not it.is_item and " " in it.text and not BULLET.match(it.text):
                reading.skip(it.line, it.text, _("beside the list"))
            else:
                mark = "• " if it.is_item and not BULLET.match(it.text) else ""
                lines.append((it.line, mark + it.text, it.topic))
        if lines:
            text.read_lines(lines, reading)


def _read_table(rows: list[Row], reading: Reading, headed: bool) -> None:
    rows = [row for row in rows if row.filled]
    # A worksheet sets its numbered words side by side.
    is_grid = any(len(NUMBERED.findall("\t".join(row.filled))) > 1 for row in rows[:2])
    rows = [row._replace(cells=list(map(_unnumbered, row.cells))) for row in rows]
    words = [list(filter(has_letter, row.cells)) for row in rows]
    # A practice sheet heads empty columns, such as Look, Cover, Write and Check.
    is_sheet = len(rows) > 2 and len(words[0]) > 2 > max(map(len, words[1:]))
    if (
        headed
        and not is_grid
        and len(rows) > 1
        and len(words[0]) > 1
        and not is_sheet
        and _is_unknown(rows)
    ):
        names, *rest = rows
        lettered = (at for at, cell in enumerate(rest[0].cells) if has_letter(cell))
        columns = Columns(word := next(lettered, 0), next(lettered, word + 1))
        reading.label_columns(names.cells)
        reading.note_columns(columns, [repr(name) for name in names.cells])
        reading.skip(names.line, ", ".join(names.filled), _("the header"))
        for row in rest:
            table.add_row(row, columns, len(names.cells) + 1, None, reading)
        return
    if is_sheet and reading.options.header:
        reading.skip(rows[0].line, ", ".join(rows.pop(0).filled), _("the header"))
    if rows and (is_grid or all(len(row.filled) == 1 for row in rows)):
        cells = [(row.line, cell, row.topic) for row in rows for cell in row.filled]
        text.read_lines([it for it in cells if not is_grid or has_letter(it[1])], reading)
    elif rows:
        table.read(rows, reading)


def _is_unknown(rows: list[Row]) -> bool:
    """Whether the header names neither the columns nor numbered lists, such as weeks."""
    return find_header(rows[:2]) != 0 and not rows[0].filled[-1][-1].isdigit()


def _unnumbered(cell: str) -> str:
    bullet = BULLET.match(cell)
    return cell[bullet.end() :] if bullet and cell[bullet.end() :].isalpha() else cell
