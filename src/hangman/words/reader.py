"""Reading a word list, whatever its format. The content tells which, not the file's name."""

import re
from os import PathLike, fspath
from pathlib import Path

from hangman.collector import collector_paused
from hangman.game.errors import WordListError
from hangman.words.decoding import decode
from hangman.words.entry import tidy
from hangman.words.formats import anki, hunspell, json_list, kvtml, text, workbook
from hangman.words.reading import MAX_BYTES, Options, Reading, WordList

# Each has `recognises(text)` and `read(text, reading)`. What none recognises is plain text.
FORMATS = (kvtml, json_list, anki, hunspell)
DOCUMENTS = re.compile(rb"%PDF-|\{\\rtf|\s*<(!doctype html|html)", re.IGNORECASE)
FENCE = re.compile(r"\A\s*```\w*(\n.*)```\s*\Z", re.DOTALL)


def read_words(
    path: str | PathLike[str],
    language: str | None = None,
    *,
    swap: bool = False,
    split: bool | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    header: bool = True,
) -> WordList:
    """The list in a file. The keywords are the options of `hangman words`."""
    options = Options(language, swap, split, separator, encoding, header)
    return read_list(load(path), fspath(path), options)


def load(path: str | PathLike[str]) -> bytes:
    """A file's bytes, or enough of them to show that there are too many."""
    try:  # Windows' "Copy as path" adds the quotes.
        with Path(fspath(path).strip('"')).expanduser().open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        cause = "was not found: check its name and folder"
    except (OSError, ValueError, RuntimeError) as error:
        cause = f"cannot be read ({getattr(error, 'strerror', error)}): choose another file"
    raise WordListError(tidy(f"{fspath(path)} {cause}."))


def read_list(data: bytes, name: str, options: Options) -> WordList:
    reading = Reading(name, options)
    with collector_paused():
        if plain := read_unless_plain(data, reading):
            text.read(plain, reading)
        return reading.finish()


def read_unless_plain(data: bytes, reading: Reading) -> str | None:
    """Read a format that marks itself as one. Plain text is only decoded, and returned."""
    if len(data) > MAX_BYTES:
        raise reading.refusal("is larger than 50 MB: split it into smaller lists")
    if DOCUMENTS.match(data):
        raise reading.refusal("cannot be read: it is a document, so save it as plain text")
    if workbook.recognises(data):
        workbook.read(data, reading)
        return None
    content = decode(data, reading).replace("\r\n", "\n").replace("\r", "\n")
    if not content or content.isspace():
        raise reading.refusal("is empty: put some words in it")
    content = FENCE.sub(r"\1", content)
    for format in FORMATS:
        if format.recognises(content):
            format.read(content, reading)
            return None
    return content
