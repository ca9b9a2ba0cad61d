"""Text as people type it, and CSV, TSV and Quizlet exports, which are text with a separator."""

import re
from collections.abc import Iterable
from statistics import fmean

from hangman.text import _
from hangman.words.entry import trim
from hangman.words.formats import anki, table
from hangman.words.formats.headers import Row, find_header
from hangman.words.formats.lines import Line, content_lines, records
from hangman.words.formats.separators import (
    LISTING,
    NAMES,
    NEW_SCRIPT,
    TABULAR,
    find_separator,
    split_cells,
)
from hangman.words.formats.titles import skip_titles
from hangman.words.reading import MAX_ENTRIES, SAMPLE, Options, Reading

EXCEL_SEPARATOR = re.compile(r'\A"?sep=(.)"?[,;\t]*$', re.IGNORECASE | re.MULTILINE)
# Older Anki has no headers.
MARKUP = re.compile(r"\[sound:|<br ?/?>|</(?:div|b|i|span)>|&nbsp;|[一-鿿]\[[ぁ-ゖ]")
CARD_END = re.compile(r";+|\|\|+|[#@~/]{2,}")  # Quizlet can put every card on one line.
# Phrases are held together by small words, and lists are not.
GLUE = {"the", "and", "you", "your", "than", "for", "are", "not", "all", "with", "that"}


def read(content: str, reading: Reading) -> None:
    _read(*_lines_and_separator(content, reading), reading)


def read_lines(lines: Iterable[tuple[int, str, str]], reading: Reading) -> None:
    """A document's paragraphs or list items, each as its number, its text and its topic."""
    _read(*_with_separator(content_lines(lines, reading), None, reading), reading)


def _read(lines: list[Line], separator: str | None, reading: Reading) -> None:
    if separator is None:
        _read_words(lines, reading)
        return
    if not reading.options.separator:
        mark = (
            _("a tab") if separator == "\t" else repr(" " if separator == NEW_SCRIPT else separator)
        )
        reading.note("Lines were split at {mark}; {separator} names another, or none.", mark=mark)
    joiner = f"{separator} " if separator in ",;" else separator if separator in LISTING else None
    rows = _rows(lines, separator, reading)
    if separator == "\t" and any(MARKUP.search(line.text) for line in lines[:SAMPLE]):
        reading.note("Sounds and HTML tags were left out.")
        rows = [row._replace(cells=list(map(anki.unmarked, row.cells))) for row in rows]
    table.read(rows, reading, joiner)


def is_table(content: str, reading: Reading) -> bool:
    """Whether the text is surely CSV or TSV, and no story that happens to have commas."""
    if reading.options.columns:
        return True
    trial = Reading(reading.name, Options(separator=reading.options.separator))
    lines, separator = _lines_and_separator(content[:50_000], trial)
    if separator not in TABULAR:
        return bool(separator and reading.options.separator)
    rows = _rows(lines, separator, trial)
    if str(reading.name).lower().endswith((".csv", ".tsv")) or find_header(rows) is not None:
        return True
    if separator == "\t":
        clues = [row.filled[1] for row in rows if len(row.filled) > 1]
        return len(clues) == len(rows) and " " in "".join(clues)
    return all(re.search(rf"{re.escape(separator)}\S", line.text) for line in lines)


def _lines_and_separator(content: str, reading: Reading) -> tuple[list[Line], str | None]:
    declared = EXCEL_SEPARATOR.match(content)
    found = records(content[declared.end() :] if declared else content, reading)
    lines = content_lines(((number, text, "") for number, text in found), reading)
    return _with_separator(lines, declared[1] if declared else None, reading)


def _with_separator(
    lines: list[Line], declared: str | None, reading: Reading
) -> tuple[list[Line], str | None]:
    if len(lines) == 1 and reading.options.split is None and reading.options.separator != "none":
        lines = _cards(lines[0], reading)
    if chosen := reading.options.separator or declared:
        return lines, None if chosen == "none" else NAMES.get(chosen.lower(), chosen)
    texts = [line.text for line in lines[:SAMPLE]]
    if len(lines) > 2 and lines[1].number > lines[0].number + 1:
        texts = texts[1:]  # It may be a title, such as "Week 3: animals".
    return lines, find_separator(texts) or _separator_of_header(texts)


def _separator_of_header(texts: list[str]) -> str | None:
    """Under a header, even "frozen rain, hail" is a row and no phrase."""
    for mark in ",;":
        if len(texts) > 1 and find_header([Row(1, split_cells(texts[0][:1000], mark))]) == 0:
            return mark if all(mark in text for text in texts) else None
    return None


def _cards(line: Line, reading: Reading) -> list[Line]:
    pieces = CARD_END.split(line.text, MAX_ENTRIES) if CARD_END.search(line.text, 0, 5000) else []
    cards = [card.strip() for card in pieces if card.strip()]
    separator = find_separator(cards[:SAMPLE]) if len(cards) > 1 else None
    if not separator or not all(separator in card for card in cards):
        return [line]
    reading.note("The one line was read as many cards; {no_split} keeps it whole.")
    return [line._replace(text=card) for card in cards]


def _rows(lines: list[Line], separator: str, reading: Reading) -> list[Row]:
    rows = []
    for line in lines:
        reading.check_count(line.text.count(separator))
        cells = split_cells(line.text, separator)
        if separator == "\t" and line.margin:
            cells = [""] * line.margin.count("\t") + cells
        rows.append(Row(line.number, cells, line.topic))
    return [row for row in rows if any(row.cells)]


def _read_words(lines: list[Line], reading: Reading) -> None:
    heads = [(line.number, line.text, bool(line.margin.strip())) for line in lines[:SAMPLE]]
    del lines[: skip_titles(heads, reading)]
    split = reading.options.split
    if split is None and any(" " in line.text for line in lines):
        split = _are_many_words(lines[:SAMPLE])
        reading.note(
            _("Lines were split into words; {no_split} keeps each as a phrase.")
            if split
            else _("A line with spaces was read as a phrase; {split} parts it into words.")
        )
    for number, text, topic, _margin in lines:
        text, _mark, comment = text.partition(" # ")
        if comment:
            reading.skip(number, f"# {comment}", _("a comment"))
        if not split:
            reading.add(number, text, topic=topic)
            continue
        words = text.replace(",", " ").split(maxsplit=MAX_ENTRIES)
        reading.check_count(len(words))
        for word in words:
            reading.add(number, trim(word) or word, topic=topic)


def _are_many_words(lines: list[Line]) -> bool:
    rows = [line.text[:5000].split() for line in lines]
    if (length := fmean(map(len, rows))) > 14:
        return True
    capitalised = sum(row[0].istitle() for row in rows if row) > len(rows) / 2
    words = [word for row in rows for word in row]
    is_sentence = capitalised and sum(map(str.islower, words)) > len(words) / 3
    if is_sentence or any(line.margin.strip() for line in lines):
        return False
    glue = sum(len(word) < 3 or word.lower() in GLUE for word in words) / max(len(words), 1)
    return (length >= (5 if capitalised else 3) and glue < 0.08) or (len(rows) == 1 and length >= 9)
