"""What Markdown and Word have in common: paragraphs, list items and tables, under headings."""

import re
from itertools import groupby

from hangman.words.doubts import MAYBE_COLUMNS, MAYBE_HEADER, are_unlike, scripts_in
from hangman.words.entry import has_letter
from hangman.words.formats import table, text
from hangman.words.formats.headers import find_header
from hangman.words.formats.lines import BULLET, FORM
from hangman.words.reading import BESIDE, SAMPLE, Reading, Row

Block = Row | list[Row]  # A line of a paragraph, with ITEM as its margin in a list; or a table.
ITEM = "- "
NUMBERED = re.compile(r"(?:^|, )\d{1,3}(?:[.)],? *|, )[^\W\d]+(?=, |$)")
MAX_PARTS = 400_000  # Each takes a parser hundreds of bytes.


def check_parts(count: int, reading: Reading) -> None:
    if count > MAX_PARTS:
        raise reading.refusal("{name} is too long a document: split it, or save it as plain text.")


def read(blocks: list[Block], reading: Reading, headed: bool = False) -> None:
    """If `headed`, the format makes the first row of every table its header."""
    loose = {it.line for it in blocks if isinstance(it, Row) and not _is_item(it)}
    rows = (row for it in blocks for row in ([it] if isinstance(it, Row) else it))
    # Where most stands in lists and tables, the text around them is titles and instructions.
    is_framed = reading.options.header and sum(len(row.filled) for row in rows) >= 2 * len(loose)
    for _kind, run in groupby(blocks, type):
        lines, before = [], len(reading.skipped)
        for it in run:
            if not isinstance(it, Row):
                _read_table(it, reading, headed and bool(it[0].filled))
            elif is_framed and it.line in loose and " " in it.text:
                reading.skip(it, BESIDE)
            else:
                lines.append(it)
        text.read_lines(lines, reading)
        titles = {it.line for it in reading.skipped[before:]}
        for it in lines:
            if is_framed and it.line in loose and it.line not in titles:
                reading.doubt(it, MAYBE_HEADER)


def _is_item(line: Row) -> bool:
    return bool(line.margin or BULLET.match(line.text))


def _read_table(rows: list[Row], reading: Reading, headed: bool) -> None:
    for row in (row for row in rows if FORM.match(row.text)):
        reading.skip(row, BESIDE)
    rows = [row for row in rows if row.filled and not FORM.match(row.text)]
    # A worksheet sets its numbered words side by side.
    is_grid = any(len(NUMBERED.findall(row.text)) > 1 for row in rows[:2])
    rows = [row._replace(cells=list(map(_unnumbered, row.cells))) for row in rows]
    words = [list(filter(has_letter, row.cells)) for row in rows]
    if len(rows) > 2 and max(map(len, words[1:])) == 1 and (headed or len(words[0]) > 1):
        # A practice sheet heads empty columns, such as Look, Cover, Write and Check.
        table.read(rows, reading, headed=True)
    elif is_grid or all(len(row.filled) == 1 for row in rows):
        cells = zip(rows, words, strict=True)
        text.read_lines([row._replace(cells=[it]) for row, its in cells for it in its], reading)
    else:
        if not headed and _are_two_lists(words[:SAMPLE]) and find_header(rows) is None:
            reading.doubt(rows[0], MAYBE_COLUMNS)
        table.read(rows, reading, headed=headed)


def _unnumbered(cell: str) -> str:
    bullet = BULLET.match(cell)
    return cell[bullet.end() :] if bullet and cell[bullet.end() :].isalpha() else cell


def _are_two_lists(words: list[list[str]]) -> bool:
    """Whether two columns hold single words of one kind, and neither translates the other."""
    letters = "".join(map("".join, words))
    if len(words[0]) != 2 or " " in letters or len(scripts_in(letters)) > 1:
        return False
    return not are_unlike([it[0] for it in words if it], [it[-1] for it in words if it])
