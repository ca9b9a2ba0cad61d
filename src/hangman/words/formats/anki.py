"""Anki's text export: `#key:value` headers, then notes with CSV quoting."""

import html
import re
from contextlib import suppress

from hangman.text import _
from hangman.words.formats.headers import Columns, Row, columns_named
from hangman.words.formats.lines import records
from hangman.words.formats.separators import NAMES, split_quoted
from hangman.words.formats.table import add_row
from hangman.words.reading import Reading

HEADER = re.compile(r"#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)", re.IGNORECASE)
BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*>", re.IGNORECASE)
TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
SOUND = re.compile(r"\[sound:[^\[\]]*\]")


def recognises(content: str) -> bool:
    top = re.match(r"\s*(?:#.*\n)*", content[:5000])
    return bool(top and re.search(r"^#(separator|html|columns|\w+ column):", top[0], re.I | re.M))


def read(content: str, reading: Reading) -> None:
    headers: dict[str, str] = {}
    notes: list[tuple[int, str]] = []
    for number, line in records(content, reading):
        if not notes and (header := HEADER.match(line)):
            headers[header[1].lower()] = header[2]
        elif line.startswith("#"):
            reading.skip(number, line, _("a comment"))
        else:
            notes.append((number, line))
    named = reading.options.separator or headers.get("separator", "tab")
    separator = NAMES.get(named.strip("\t,; ").lower(), named[:1] or "\t")[0]
    # Spreadsheets pad the headers with separators.
    values = {key: value.strip(f"{separator}\t ") for key, value in headers.items()}
    special = {
        key: int(value) - 1
        for key, value in values.items()
        if key.endswith(" column") and re.fullmatch("[1-9][0-9]?", value)
    }
    fields = [at for at in range(len(special) + 2) if at not in special.values()]
    columns = Columns(fields[0], fields[1], special.get("deck column"))
    names = headers.get("columns", "").split(separator)
    by_name = columns_named(["" if at in special.values() else it for at, it in enumerate(names)])
    if by_name and by_name.clue is not None:
        columns = columns._replace(word=by_name.word, clue=by_name.clue)
    reading.note("Read as an Anki export.")
    reading.note_columns(columns)
    is_html = values.get("html", "").lower() == "true"
    width = max(at or 0 for at in columns) + 1
    for number, line in notes:
        cells = [unmarked(cell, is_html) for cell in split_quoted(line, separator)[:width]]
        add_row(Row(number, cells), columns, width, None, reading)


def unmarked(field: str, is_html: bool = True) -> str:
    if is_html:
        field = TAG.sub("", BREAK.sub(" ", field))
        with suppress(ValueError):  # A character's number may have too many digits to read.
            field = html.unescape(field)
    return SOUND.sub("", field).strip()
