"""Text as people type it, and CSV, TSV and Quizlet exports, which are text with a separator."""

import re
from collections.abc import Iterable
from statistics import fmean

from hangman.text import _
from hangman.words.doubts import SENTENCE
from hangman.words.entry import trim
from hangman.words.formats import anki, separators, table
from hangman.words.formats.headers import find_header
from hangman.words.formats.lines import content_lines, records
from hangman.words.formats.separators import find_separator, split_cells
from hangman.words.formats.titles import take_header
from hangman.words.reading import MAX_ENTRIES, SAMPLE, Options, Reading, Row

EXCEL_SEPARATOR = re.compile(r'\A"?sep=(.)"?[,;\t]*$', re.IGNORECASE | re.MULTILINE)
# Older Anki has no headers.
MARKUP = re.compile(r"\[sound:|<br ?/?>|</(?:div|b|i|span)>|&nbsp;|[一-鿿]\[[ぁ-ゖ]")
CARD_END = re.compile(r";+|\|\|+|[#@~/]{2,}")  # Quizlet can put every card on one line.
PROSE = re.compile(r"\w[.:;!?] \w|\(|(?: [^\s,]+){3}[.,]")  # Words alone have no such stops.
# Phrases are held together by small words, and lists are not.
GLUE = {"the", "and", "you", "your", "than", "for", "are", "not", "all", "with", "that"}


def read(content: str, reading: Reading) -> None:
    if declared := EXCEL_SEPARATOR.match(content):
        content = content[declared.end() :]
        reading.options = reading.options._replace(
            separator=reading.options.separator or declared[1]
        )
    read_lines(records(content, reading), reading)


def read_lines(lines: Iterable[Row], reading: Reading) -> None:
    """Rows of one cell: a file's lines, a document's paragraphs, or a sheet's only column."""
    rows, separator = _split(lines, reading)
    if separator is None:
        _read_words(rows, reading)
        return
    if not reading.options.separator:
        mark = {"\t": _("a tab"), separators.NEW_SCRIPT: "' '"}.get(separator, repr(separator))
        reading.note("Lines were split at {mark}; {separator} names another, or none.", mark=mark)
    if separator == "\t" and any(MARKUP.search(row.text) for row in rows[:SAMPLE]):
        reading.note("Sounds and HTML tags were left out.")
        rows = [row._replace(cells=list(map(anki.unmarked, row.cells))) for row in rows]
    table.read(rows, reading, separators.JOINERS.get(separator, ""))


def is_table(content: str, reading: Reading) -> bool:
    """Whether the text is surely CSV or TSV, and no story that happens to have commas."""
    if reading.options.columns or reading.options.separator or EXCEL_SEPARATOR.match(content):
        return reading.options.separator != "none"
    trial = Reading(reading.name, Options())
    rows, separator = _split(records(top := content[:50_000], trial), trial)
    if separator not in separators.TABULAR:
        return False
    if str(reading.name).lower().endswith((".csv", ".tsv")) or find_header(rows) is not None:
        return True
    if separator == "\t":
        clues = [row.filled[1] for row in rows if len(row.filled) > 1]
        return len(clues) == len(rows) and " " in "".join(clues)
    lines = content_lines(records(top, trial), trial)
    return all(re.search(rf"{re.escape(separator)}\S", line.text) for line in lines)


def _split(found: Iterable[Row], reading: Reading) -> tuple[list[Row], str | None]:
    """The lines that hold entries, split into cells, and the separator if they have one."""
    lines, chosen = content_lines(found, reading), reading.options.separator
    if chosen == "none":
        return lines, None
    if len(lines) == 1 and reading.options.split is None:
        lines = _cards(lines[0], reading)
    has_title = len(lines) > 2 and lines[1].line > lines[0].line + 1  # As "Week 3: animals".
    texts = [line.text for line in lines[has_title:SAMPLE]]
    separator = separators.NAMES.get(chosen.lower(), chosen) if chosen else find_separator(texts)
    if separator is None:
        return lines, None
    rows = []
    for number, [text], topic, margin in lines:
        reading.check_count(text.count(separator))
        indent = [""] * margin.count("\t") if separator == "\t" else []
        rows.append(Row(number, indent + split_cells(text, separator), topic))
    return [row for row in rows if any(row.cells)], separator


def _cards(line: Row, reading: Reading) -> list[Row]:
    pieces = CARD_END.split(line.text, MAX_ENTRIES) if CARD_END.search(line.text, 0, 5000) else []
    cards = [card.strip() for card in pieces if card.strip()]
    separator = find_separator(cards[:SAMPLE]) if len(cards) > 1 else None
    if not separator or not all(separator in card for card in cards):
        return [line]
    reading.note("The one line was read as many cards; {no_split} keeps it whole.")
    return [line._replace(cells=[card]) for card in cards]


def _read_words(lines: list[Row], reading: Reading) -> None:
    take_header(lines, reading)
    split = reading.options.split
    if split is None and any(" " in line.text for line in lines):
        split = _are_many_words(lines[:SAMPLE])
        reading.note(
            _("Lines were split into words; {no_split} keeps each as a phrase.")
            if split
            else _("A line with spaces was read as a phrase; {split} parts it into words.")
        )
        if split and (prose := next((it for it in lines[:SAMPLE] if PROSE.search(it.text)), None)):
            reading.doubt(prose, SENTENCE)
    for number, [text], topic, _margin in lines:
        text, _mark, comment = text.partition(" # ")
        if comment:
            reading.skip(Row(number, [f"# {comment}"]), _("a comment"))
        words = text.replace(",", " ").split(maxsplit=MAX_ENTRIES) if split else [text]
        reading.check_count(len(words))
        for word in words:
            reading.add(number, (split and trim(word)) or word, topic=topic)


def _are_many_words(lines: list[Row]) -> bool:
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
