"""Anki's text export: `#key:value` headers, then notes with CSV quoting."""

import html
import re
from contextlib import suppress

from hangman.text import _
from hangman.words.doubts import MAYBE_COLUMNS
from hangman.words.entry import LONGEST_TEXT
from hangman.words.formats.columns import guess_columns, has_rival
from hangman.words.formats.headers import columns_named
from hangman.words.formats.lines import records
from hangman.words.formats.separators import NAMES, split_quoted
from hangman.words.reading import MOST_COLUMNS, SAMPLE, Columns, Reading, Row

HEADER = re.compile(r"#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)", re.IGNORECASE)
BREAK = re.compile(r"<(?:br|/?(?:div|p|li|tr|h\d|d[dt]))\b[^<>]*>", re.IGNORECASE)
CELL_END = re.compile(r"</t[dh]>", re.IGNORECASE)
TAG = re.compile(r"<(?:/?[a-zA-Z]|!--)[^<>]*>")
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
    notes: list[Row] = []
    for row in records(content, reading):
        if not notes and (header := HEADER.match(row.text)):
            headers[header[1].lower()] = header[2]
        elif row.text.startswith("#"):
            reading.skip(row, _("a comment"))
        else:
            notes.append(row)
    named = reading.options.separator or headers.get("separator", "tab")
    separator = NAMES.get(named.strip("\t,; ").lower(), named[:1] or "\t")[0]
    # Spreadsheets pad the headers with separators.
    values = {key: value.strip(f"{separator}\t ") for key, value in headers.items()}
    is_html = values.get("html", "").lower() == "true"
    for note in notes:
        fields = split_quoted(note.text, separator)[:MOST_COLUMNS]
        note.cells[:] = [unmarked(field, is_html) for field in fields]
    columns = _columns(notes[:SAMPLE], values, headers.get("columns", "").split(separator), reading)
    reading.note("Read as an Anki export.")
    reading.note_columns(columns)
    for note in notes:
        if text := next(filter(CLOZE.search, note.cells), ""):
            _add_clozes(Row(note.line, [text], note.cell(columns.topic)), reading)
        else:
            reading.add_row(note, columns)


def _columns(
    notes: list[Row], headers: dict[str, str], names: list[str], reading: Reading
) -> Columns:
    """Those that a header keeps for the deck, the tags or an id hold no word and no clue."""
    special = {
        key: int(value) - 1
        for key, value in headers.items()
        if key.endswith(" column") and re.fullmatch("[1-9][0-9]?", value)
    }
    named = columns_named(["" if at in special.values() else it for at, it in enumerate(names)])
    if named and named.clue is not None:
        return named._replace(topic=special.get("deck column"))
    fields = [at for at in range(3 * MOST_COLUMNS) if at not in special.values()]
    plain = (note.cells for note in notes if not CLOZE.search(note.text))
    guess = guess_columns(sample := [[its[at] for at in fields if at < len(its)] for its in plain])
    if has_rival(sample, guess, are_named=True):  # A card's back is its second field.
        reading.doubt(notes[0], MAYBE_COLUMNS)
    return Columns(fields[guess.word], fields[guess.clue or 0], special.get("deck column"))


def _add_clozes(note: Row, reading: Reading) -> None:
    """Each hidden text is a word, and its clue is the sentence with that text blanked."""
    pieces = CLOZE.split(note.text)
    words = dict.fromkeys(pieces[1::2])
    if len(words) > MOST_CLOZES or len(note.text) > LONGEST_TEXT:
        reading.skip(note, _("too long a note"))
        return
    for word in words:
        clue = "".join("___" if at % 2 and it == word else it for at, it in enumerate(pieces))
        reading.add(note.line, word, OUTER_CLOZE.sub("", clue), note.topic)


def unmarked(field: str, is_html: bool = True) -> str:
    if is_html:
        field = TAG.sub("", BREAK.sub("\n", CELL_END.sub("\t", UNSHOWN.sub("", field))))
        with suppress(ValueError):  # A character's number may have too many digits to read.
            field = html.unescape(field)
    return READING.sub("", SOUND.sub("", field)).strip()
