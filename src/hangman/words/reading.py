"""What every format's reader fills in: the entries, and an account of all that was left out."""

import re
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from hangman.game.errors import WordListError
from hangman.game.keeper import MAX_CHARACTERS, MAX_LETTERS
from hangman.game.tiles import is_letter
from hangman.words.entry import LONGEST_TEXT, Entry, tidy
from hangman.words.languages import find_language, language_of

MAX_BYTES = 50 * 1024 * 1024
MAX_ENTRIES = 1_000_000
MAX_DEPTH = 32
TOO_DEEP = f"is nested more than {MAX_DEPTH} levels deep: flatten it"
LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
WRAPPED = re.compile(r'(?:\*\*?|__|`|["“„«])\s*([^*"“”«»`]+?)\s*(?:\*\*?|__|`|["”“»])')


class Options(NamedTuple):
    """The user's answers, where a file can be read in two ways."""

    language: str | None = None
    swap: bool = False
    split: bool | None = None
    separator: str | None = None
    encoding: str | None = None
    header: bool = True


class Skipped(NamedTuple):
    line: int
    text: str
    reason: str


@dataclass(frozen=True)
class WordList:
    entries: list[Entry]
    skipped: list[Skipped]
    notes: list[str]
    language: str


class Reading:
    def __init__(self, name: str, options: Options) -> None:
        self.name, self.options = name, options
        self.entries: dict[str, Entry] = {}
        self.skipped: list[Skipped] = []
        self.notes: dict[str, None] = {}
        self.declared_language: str | None = None
        self._repeats: dict[str, None] = {}
        self._count = 0

    def add(self, line: int, word: str, clue: str = "", topic: str = "") -> None:
        self._count += 1
        self.check_count(self._count)
        if self.options.swap and clue:
            word, clue = clue, word
        if len(clue) > LONGEST_TEXT:
            self.note(f"Clues were cut short at {LONGEST_TEXT:,} characters.")
        secret = word if word.isascii() and word.isalpha() else _bare(word)
        if fault := fault_of(secret):
            self.skip(line, f"{word} {clue}", fault)
            return
        entry = Entry(secret, (clue and tidy(clue)) or None, (topic and tidy(topic)) or None)
        key = secret if secret.islower() else secret.lower()
        first = self.entries.setdefault(key, entry)
        if first is entry:
            return
        self._repeats[first.word] = None
        self.entries[key] = Entry(first.word, first.clue or entry.clue, first.topic or entry.topic)
        if first.clue and entry.clue and first.clue != entry.clue:
            self.skip(line, f"{secret}: {entry.clue}", "a repeat, whose first clue was kept")

    def note_sources(self, word: str, clue: str) -> None:
        word, clue = (clue, word) if self.options.swap else (word, clue)
        self.note(f"Words come from {word}, and clues from {clue}; --swap changes them over.")

    def skip(self, line: int, text: str, reason: str) -> None:
        self.skipped.append(Skipped(line, tidy(text[:300]), reason))

    def note(self, note: str) -> None:
        self.notes[tidy(note)] = None

    def refusal(self, cause: str) -> WordListError:
        return WordListError(tidy(f"{self.name} {cause}."))

    def check_count(self, entries: int) -> None:
        if entries > MAX_ENTRIES:
            raise self.refusal(f"has over {MAX_ENTRIES:,} entries: split it into smaller lists")

    def check_depth(self, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self.refusal(TOO_DEEP)

    def finish(self) -> WordList:
        self.skipped.sort(key=lambda skipped: skipped.line)
        if not self.entries:
            why = next((f" (line {line}: {why})" for line, _, why in reversed(self.skipped)), "")
            raise self.refusal(f"has no words to play{why}: put one on each line")
        if self._repeats:
            more = f" and {len(self._repeats) - 5:,} more" if len(self._repeats) > 5 else ""
            self.note(f"Duplicates were merged: {', '.join(islice(self._repeats, 5))}{more}.")
        entries = list(self.entries.values())
        if self.options.language:
            language = find_language(self.options.language)
        else:
            language = language_of((entry.word for entry in entries), self.declared_language)
            self.note(f"The language was taken to be {language.english}; --lang chooses another.")
        if not language.alphabet.keys:
            self.note(f"There is no alphabet for {language.code!r}: the keys come from the list.")
        return WordList(entries, self.skipped, list(self.notes), language.code)


def has_letter(text: str) -> bool:
    return any(map(is_letter, text if len(text) < MAX_CHARACTERS else set(text)))


def fault_of(word: str) -> str | None:
    """Why `word` cannot be played, if it cannot."""
    if len(word) > MAX_LETTERS and (
        len(word) > MAX_CHARACTERS or sum(map(is_letter, word)) > MAX_LETTERS
    ):
        return f"longer than {MAX_LETTERS} letters"
    if "\N{REPLACEMENT CHARACTER}" in word:
        return "a letter is damaged, or in another encoding"
    return None if has_letter(word) else "no letters to guess" if word else "no word"


def _bare(word: str) -> str:
    """A word less the quotes, emphasis and list punctuation that were typed around it."""
    word = tidy(word[: 2 * MAX_CHARACTERS])
    if word.isalpha() and max(word) < "\ufb00":
        return word
    word = word.translate(LIGATURES).strip(",; ")
    if wrapped := WRAPPED.fullmatch(word):
        word = wrapped[1]
    return word[:-1] if word.endswith(".") and word[:-1].isalpha() else word
