"""What every format's reader fills in: the entries, and an account of all that was left out."""

import re
from dataclasses import dataclass, replace
from itertools import islice
from typing import LiteralString, NamedTuple

from hangman.game.errors import WordListError
from hangman.game.keeper import MAX_CHARACTERS, MAX_LETTERS
from hangman.game.tiles import is_letter
from hangman.text import Message, Text, _
from hangman.words.dictionary import queries
from hangman.words.entry import LONGEST_TEXT, Entry, tidy
from hangman.words.languages import UNDETERMINED, find_language, language_of

MAX_BYTES = 50 * 1024 * 1024
MAX_ENTRIES = 1_000_000
MAX_DEPTH = 32
TOO_DEEP = _("{name} is nested more than {most} levels deep: flatten it.", most=MAX_DEPTH)
# A note may name any of these. A screen puts the names of its own controls in their place.
FLAGS = ("swap", "split", "no-split", "separator", "no-header", "encoding", "lang")
FLAG_NAMES = {flag.replace("-", "_"): f"--{flag}" for flag in FLAGS}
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
    reason: Text

    @property
    def message(self) -> Message:
        return _("Skipped line {line} ({reason}): {text}", **self._asdict())


@dataclass(frozen=True)
class WordList:
    entries: list[Entry]
    skipped: list[Skipped]
    notes: list[Text]
    language: str

    def in_words(self) -> "WordList":
        """With plain strings for its messages, as a program gets it."""
        skipped = [line._replace(reason=str(line.reason)) for line in self.skipped]
        return replace(self, skipped=skipped, notes=[tidy(str(note)) for note in self.notes])


class Reading:
    def __init__(self, name: Text, options: Options) -> None:
        self.name, self.options = name, options
        self.entries: dict[str, Entry] = {}
        self.skipped: list[Skipped] = []
        self.notes: dict[Message, None] = {}
        self.declared_language: str | None = None
        self._repeats: dict[str, None] = {}
        self._count = 0

    def add(self, line: int, word: str, clue: str = "", topic: str = "") -> None:
        self._count += 1
        self.check_count(self._count)
        if self.options.swap and clue:
            word, clue = clue, word
        if len(clue) > LONGEST_TEXT:
            self.note("Clues were cut short at {most:,} characters.", most=LONGEST_TEXT)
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
            self.skip(line, f"{secret}: {entry.clue}", _("a repeat, whose first clue was kept"))

    def note_sources(self, word: Text, clue: Text) -> None:
        word, clue = (clue, word) if self.options.swap else (word, clue)
        sources = _("Words come from {word}, and clues from {clue}; {swap} changes them over.")
        self.note(sources, word=word, clue=clue)

    def note_columns(self, word: int, clue: int | None) -> None:
        self.note_sources(*(_("column {number}", number=(at or 0) + 1) for at in (word, clue)))

    def skip(self, line: int, text: str, reason: Message) -> None:
        self.skipped.append(Skipped(line, tidy(text[:300]), reason))

    def note(self, id: Message | LiteralString, /, **values: object) -> None:
        self.notes[_(id, **values)] = None

    def refusal(self, id: Message | LiteralString, /, **values: object) -> WordListError:
        name = tidy(self.name) if isinstance(self.name, str) else self.name
        return WordListError(id, name=name, **values)

    def check_count(self, entries: int) -> None:
        if entries > MAX_ENTRIES:
            raise self.refusal(
                "{name} has over {most:,} entries: split it into smaller lists.", most=MAX_ENTRIES
            )

    def check_depth(self, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self.refusal(TOO_DEEP)

    def finish(self) -> WordList:
        self.skipped.sort(key=lambda skipped: skipped.line)
        if self.skipped and not self.entries:
            cause = _("{name} has no words to play (line {line}: {reason}): put one on each line.")
            raise self.refusal(cause, **self.skipped[-1]._asdict())
        if not self.entries:
            raise self.refusal("{name} has no words to play: put one on each line.")
        words, more = ", ".join(islice(self._repeats, 5)), len(self._repeats) - 5
        if more > 0:
            self.note("Duplicates were merged: {words} and {more:,} more.", words=words, more=more)
        elif words:
            self.note("Duplicates were merged: {words}.", words=words)
        entries = list(self.entries.values())
        if self.options.language:
            language = find_language(self.options.language)
        else:
            language = language_of((entry.word for entry in entries), self.declared_language)
            guess = _("The language was taken to be {language}; {lang} chooses another.")
            self.note(guess, language=language.name)
        if not language.alphabet.keys and language.code != UNDETERMINED:
            self.note(
                "There is no alphabet for {code!r}: the keys come from the list.",
                code=language.code,
            )
        notes: list[Text] = [*queries(entries, language.code)]
        notes += [note.with_values(**FLAG_NAMES) for note in self.notes]
        return WordList(entries, self.skipped, notes, language.code)


def has_letter(text: str) -> bool:
    return any(map(is_letter, text if len(text) < MAX_CHARACTERS else set(text)))


def fault_of(word: str) -> Message | None:
    """Why `word` cannot be played, if it cannot."""
    if len(word) > MAX_LETTERS and (
        len(word) > MAX_CHARACTERS or sum(map(is_letter, word)) > MAX_LETTERS
    ):
        return _("longer than {most} letters", most=MAX_LETTERS)
    if "\N{REPLACEMENT CHARACTER}" in word:
        return _("a letter is damaged, or in another encoding")
    return None if has_letter(word) else _("no letters to guess") if word else _("no word")


def _bare(word: str) -> str:
    """A word less the quotes, emphasis and list punctuation that were typed around it."""
    word = tidy(word[: 2 * MAX_CHARACTERS])
    if word.isalpha() and max(word) < "\ufb00":
        return word
    word = word.translate(LIGATURES).strip(",; ")
    if wrapped := WRAPPED.fullmatch(word):
        word = wrapped[1]
    return word[:-1] if word.endswith(".") and word[:-1].isalpha() else word
