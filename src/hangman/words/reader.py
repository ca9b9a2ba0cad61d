"""Reading a word list, whatever its format. The content tells which, not the file's name."""

import re
from os import PathLike, fspath
from pathlib import Path
from typing import IO

from hangman.game.errors import WordListError
from hangman.text import Text, _
from hangman.words.decoding import decode
from hangman.words.entry import tidy
from hangman.words.formats import (
    anki,
    archive,
    docx,
    hunspell,
    json_list,
    kvtml,
    markdown,
    text,
    workbook,
)
from hangman.words.reading import MAX_BYTES, Options, Reading, WordList

# Each has `recognises(text)` and `read(text, reading)`. What none recognises is plain text.
FORMATS = (kvtml, json_list, anki, hunspell)
FENCE = re.compile(r"\A\s*```\w*(\n(?:[^`]++|`(?!``))*+)```\s*\Z", re.DOTALL)


def read_words(
    path: str | PathLike[str] | IO[str] | IO[bytes],
    language: str | None = None,
    *,
    swap: bool = False,
    split: bool | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    header: bool = True,
    columns: tuple[int, int | None] | None = None,
) -> WordList:
    """The list in a file, open or named. The keywords are the options of `hangman words`."""
    options = Options(language, swap, split, separator, encoding, header, columns)
    if isinstance(path, str | PathLike):
        return read_list(load(path), fspath(path), options).in_words()
    data = path.read(MAX_BYTES + 1)
    if isinstance(data, str):
        data, options = data.encode(errors="replace"), options._replace(encoding="utf-8")
    return read_list(data, str(getattr(path, "name", _("The file"))), options).in_words()


def load(path: str | PathLike[str]) -> bytes:
    """A file's bytes, or enough of them to show that there are too many."""
    try:  # Windows' "Copy as path" adds the quotes.
        with Path(fspath(path).strip('"')).expanduser().open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        cause = _("{name} was not found: check its name and folder.")
    except (OSError, ValueError, RuntimeError) as error:
        why = getattr(error, "strerror", error)
        cause = _("{name} cannot be read ({why}): choose another file.", why=why)
    raise WordListError(cause, name=tidy(fspath(path)))


def read_list(data: bytes, name: Text, options: Options) -> WordList:
    reading = Reading(name, options)
    if plain := read_unless_plain(data, reading):
        (markdown if markdown.recognises(plain, str(name)) else text).read(plain, reading)
    return reading.finish()


def read_unless_plain(data: bytes, reading: Reading) -> str | None:
    """Read a format that marks itself as one. Plain text is only decoded, and returned."""
    if len(data) > MAX_BYTES:
        raise reading.refusal("{name} is larger than 50 MB: split it into smaller lists.")
    archive.refuse_unread(data, reading)
    if data.startswith(archive.ZIP):
        with archive.refusing_damage(reading):
            parts = archive.unpack(data, reading)
            is_docx = any(name.startswith("word/") for name in parts)
            (docx if is_docx else workbook).read(data, parts, reading)
        return None
    content = decode(data, reading).replace("\r\n", "\n").replace("\r", "\n")
    if not content or content.isspace():
        raise reading.refusal("{name} is empty: put some words in it.")
    content = FENCE.sub(r"\1", content)
    for format in FORMATS:
        if format.recognises(content):
            format.read(content, reading)
            return None
    # Markdown with no list or table may be a story, of which `hangman file` plays every word.
    if markdown.recognises(content, str(reading.name)) and markdown.LISTED.search(content):
        markdown.read(content, reading)
        return None
    return content
