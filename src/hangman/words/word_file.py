"""The words of a file, as the word-file game plays them."""

from collections.abc import Callable
from os import PathLike, fspath

from hangman.text import _
from hangman.words.entry import fault_of, has_letter, tidy, trim
from hangman.words.formats import text
from hangman.words.reader import load, read_unless_plain
from hangman.words.reading import MAX_ENTRIES, Options, Reading, WordList


def extract_words(
    file_name: str | PathLike[str],
    options: Options | None = None,
    report: Callable[[WordList], object] = lambda words: None,
) -> list[str]:
    """Every word of plain text in order, with repeats, less the punctuation at each word's ends.

    A structured format, such as a spreadsheet, gives its entries instead, and `report` is told how
    they were read.
    """
    reading = Reading(fspath(file_name), options or Options())
    plain = read_unless_plain(load(file_name), reading)
    if plain and text.is_table(plain, reading):
        text.read(plain, reading)
    elif plain:
        return _every_word(plain, reading)
    words = reading.finish()
    report(words)
    return [entry.word for entry in words.entries]


def _every_word(plain: str, reading: Reading) -> list[str]:
    pieces = plain.split(maxsplit=MAX_ENTRIES)
    reading.check_count(len(pieces))
    words = [trim(word) for word in map(tidy, pieces) if has_letter(word)]
    if not words:
        raise reading.refusal("{name} has no words to play: a word needs a letter.")
    for word in words:
        if fault := fault_of(word):
            cause = _("{name} has a word that cannot be played ({fault}): mend {word!r}.")
            raise reading.refusal(cause, fault=fault, word=word[:20])
    return words
