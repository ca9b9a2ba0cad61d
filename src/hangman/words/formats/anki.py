"""Anki's text export: `#key:value` headers, then notes with CSV quoting."""

import html
import re
from contextlib import suppress

from hangman.text import _
from hangman.words.entry import LONGEST_TEXT
from hangman.words.formats import table
from hangman.words.formats.headers import columns_named
from hangman.words.formats.lines import records
from hangman.words.formats.separators import NAMES, split_quoted
from hangman.words.reading import MOST_COLUMNS, SAMPLE, Columns, Reading

HEADER = re.compile(r"#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)", re.IGNORECASE)
BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*>", re.IGNORECASE)
TWO_LINES = re.compile(r"\w(?:<br ?/?>|<div>)(?:<[a-z]++>)*+\w")
TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
SOUND = re.compile(r"\[sound:[^\[\]]*\]")
CLOZE = re.compile(r"\{\{c\d+::((?:[^{}:]|:(?!:))*+)(?:::[^{}]*+)?\}\}")
# Anki parts a kanji from the kana before it with a space, which it does not show.
KANJI = "\u3005\u3400-\u9fff"
READING = re.compile(
    rf"(?<=[{KANJI}\u3041-\u30ff])\[[^\[\]]*\]"
    rf"|(?<=[\]{KANJI}\u3000-\u30ff]) (?=[{KANJI}]{{1,9}}\[)"
)
OUTER_CLOZE = re.compile(r"\{\{c\d+::|(?:::[^{}:]*+)?\}\}")  # One may hold another.
MOST_CLOZES = 30  # In a note. Each takes a copy of it.
UNSHOWN = re.compile(r"<(?:r[tp]|style|script)\b[^<>]*>[^<>]*")


def recognises(content: str) -> bool:
    if CLOZE.search(content, 0, 5000):
        return True  # Older Anki writes no headers.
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
    is_html = values.get("html", "").lower() == "true"

    def cells_of(line: str) -> list[str]:
        return [unmarked(it, is_html) for it in split_quoted(line, separator)[:MOST_COLUMNS]]

    def word_field(line: str) -> str:
        return "".join(split_quoted(line, separator)[reading.choose(columns).word :][:1])

    fields = [at for at in range(3 * MOST_COLUMNS) if at not in special.values()]
    plain = (cells_of(line) for _number, line in notes[:SAMPLE] if not CLOZE.search(line))
    sample = [[it for at, it in enumerate(cells) if at not in special.values()] for cells in plain]
    first = table.first_lettered(sample)
    word, clue, _topic = table.guess_columns([cells[first:] for cells in sample], first)
    columns = Columns(fields[word], fields[clue or 0], special.get("deck column"))
    names = headers.get("columns", "").split(separator)
    by_name = columns_named(["" if at in special.values() else it for at, it in enumerate(names)])
    if by_name and by_name.clue is not None:
        columns = columns._replace(word=by_name.word, clue=by_name.clue)
    reading.note("Read as an Anki export.")
    reading.note_columns(columns)
    for number, line in notes:
        if not _add_clozes(number, cells := cells_of(line), columns, reading):
            reading.add_row(number, cells, columns)
            if BREAK.search(line) and TWO_LINES.search(word_field(line)):
                reading.doubt(number, unmarked(word_field(line)), _("markup or a tag in the word"))


def _add_clozes(line: int, cells: list[str], columns: Columns, reading: Reading) -> bool:
    """Each hidden text is a word, and its clue is the sentence with that text blanked."""
    note = next(filter(CLOZE.search, cells), "")
    topic = "".join(cells[columns.topic :][:1]) if columns.topic is not None else ""
    words = dict.fromkeys(CLOZE.findall(note))
    if words and (len(words) > MOST_CLOZES or len(note) > LONGEST_TEXT):
        reading.skip(line, note, _("too long a note"))
        return True
    pieces = CLOZE.split(note)
    for word in words:
        clue = "".join("___" if at % 2 and it == word else it for at, it in enumerate(pieces))
        reading.add(line, word, OUTER_CLOZE.sub("", clue), topic)
    return bool(words)


def unmarked(field: str, is_html: bool = True) -> str:
    if is_html:
        field = TAG.sub("", BREAK.sub(" ", UNSHOWN.sub("", field)))
        with suppress(ValueError):  # A character's number may have too many digits to read.
            field = html.unescape(field)
    return READING.sub("", SOUND.sub("", field)).strip()
