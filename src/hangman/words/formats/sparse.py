"""Closing the gaps in an xlsx, since calamine makes room for every cell up to the farthest."""

import io
import re
from zipfile import ZipFile

PLACE = re.compile(rb"""(<(?:\w+:)?(?:c|row)\s(?:[^<>]{0,500}?\s)?r=["'])([A-Z]{0,3})(\d+)""")
NEAR = [bytes([letter]) for letter in b"ABCDEFGHIJKLMNOPQRSTUVWXYZ"]  # These stay where they are.


def closed_up(parts: dict[str, bytes]) -> tuple[bytes, list[int]] | None:
    """The workbook and the true number of each of its rows, if it can be closed."""
    sheets = [name for name, part in parts.items() if b"sheetData" in part]
    places = {found.groups()[1:] for name in sheets for found in PLACE.finditer(parts[name])}
    numbered = (
        b" r=" in row for name in sheets for row in re.findall(rb"<row\b[^<>]*", parts[name])
    )
    if not (places and all(numbered)):
        return None
    lines = sorted({int(row) for _column, row in places})
    rows = {line: b"%d" % place for place, line in enumerate(lines, 1)}
    far = sorted(
        {column for column, _row in places if len(column) > 1}, key=lambda it: (len(it), it)
    )
    columns = dict(zip(far, (first + second for first in NEAR for second in NEAR), strict=False))
    result = io.BytesIO()
    with ZipFile(result, "w") as archive:
        for name, part in parts.items():
            if name in sheets:
                part = PLACE.sub(
                    lambda it: it[1] + columns.get(it[2], it[2]) + rows[int(it[3])], part
                )
            archive.writestr(name, part)
    return result.getvalue(), lines
