"""Spreadsheets: xlsx and ods."""

import io
import re
from collections.abc import Iterator
from xml.parsers import expat

from hangman.text import _
from hangman.words.formats import table, text
from hangman.words.formats.headers import find_header
from hangman.words.formats.sparse import closed_up
from hangman.words.reading import Reading, Row

# calamine lays a sheet out as a full grid, and aborts the process if that is too big.
MAX_CELLS = 10_000_000
ROOMY = 100_000  # Cells. A small file that spans more has a far-off one.
SIZED_PART = re.compile(rb"sheetData|table-row|uniqueCount")


def read(data: bytes, parts: dict[str, bytes], reading: Reading) -> None:
    lines: list[int] = []
    area = max((_area(part) for part in parts.values() if SIZED_PART.search(part)), default=0)
    if area > MAX_CELLS:
        raise reading.refusal(
            "{name} spans over {most:,} cells: delete the far-off ones.", most=MAX_CELLS
        )
    if area > max(len(data), ROOMY):
        data, lines = closed_up(parts) or (data, [])
    parts.clear()  # calamine needs the room.
    sheets = dict(_sheets(data, lines, reading))
    with_header = [name for name, rows in sheets.items() if find_header(rows) is not None]
    played = with_header or list(sheets)
    if len(played) > 1:
        reading.note("Each sheet was read as a topic.")
    for name, rows in sheets.items():
        if name not in played and any(" " in "".join(row.cells) for row in rows):
            reading.note(
                "The sheet {sheet!r} was left out: unlike the others, it has no header.", sheet=name
            )
            for row in rows:
                reading.skip(row, _("on the sheet {sheet!r}", sheet=name))
        elif len(sheets) == 1 and all(len(row.filled) == 1 for row in rows):
            # One column is a text list that was pasted in, bullets and clues and all.
            text.read_lines([Row(it.line, [it.text.replace("\n", " ")]) for it in rows], reading)
        else:
            table.read([it._replace(topic=name) for it in rows] if played[1:] else rows, reading)


def _sheets(data: bytes, lines: list[int], reading: Reading) -> Iterator[tuple[str, list[Row]]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
            reading.note(
                "The sheet {sheet!r} was left out: it is hidden, or a chart.", sheet=about.name
            )
            continue
        sheet = book.get_sheet_by_name(about.name)
        first = (sheet.start or (0, 0))[0] + 1
        rows = [
            Row(lines[line - 1] if lines else line, [_text(cell) for cell in cells])
            for line, cells in enumerate(sheet.to_python(), first)
            if cells.count("") < len(cells)
        ]
        if rows := [row for row in rows if row.filled]:
            yield about.name, rows


def _text(cell: object) -> str:
    if isinstance(cell, bool):  # What a spreadsheet makes of the words "true" and "false".
        return str(cell).lower()
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell).strip()


def _area(xml: bytes) -> int:
    """The most cells that calamine would make room for, in a part of an xlsx or an ods."""
    largest = row = column = height = width = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal largest, row, column, height, width
        kind = tag.rpartition(":")[2]
        if kind == "table":
            row = height = width = 0
        elif kind in ("row", "table-row"):
            below = row + int(attributes.get("table:number-rows-repeated", 1))
            row, column = int(attributes.get("r", below)), 0
        elif kind == "c" and "r" in attributes:
            letters = attributes["r"].rstrip("0123456789")
            row = int(attributes["r"][len(letters) :])
            column = sum((ord(it) & 31) * 26**at for at, it in enumerate(letters[7::-1]))
        elif kind in ("c", "table-cell", "covered-table-cell"):
            column += int(attributes.get("table:number-columns-repeated", 1))
        if kind in ("v", "is") or (kind.endswith("-cell") and "value" in "".join(attributes)):
            height, width = max(height, row), max(width, column)
        reserved = attributes.get("uniqueCount") or attributes.get("text:c") or 0
        largest = max(largest, height * width, int(reserved))

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.Parse(xml, True)
    return largest
