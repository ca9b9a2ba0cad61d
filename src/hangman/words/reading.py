"""What every format's reader fills in: the entries, and an account of all that was left out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import LiteralString, NamedTuple

from hangman.game.errors import WordListError
from hangman.game.keeper import MAX_CHARACTERS, MAX_LETTERS
from hangman.game.tiles import is_letter
from hangman.text import Message, Text, _
from hangman.words.dictionary import queries
from hangman.words.doubts import PART_OF_SPEECH, Doubt, find_doubts
from hangman.words.entry import LONGEST_TEXT, Entry, tidy
from hangman.words.languages import UNDETERMINED, find_language, language_of

MAX_BYTES = 50 * 1024 * 1024
MAX_ENTRIES = 1_000_000
MAX_DEPTH = 32
MOST_COLUMNS = 100
SAMPLE = 500  # The rows from which a layout is guessed.
TOO_DEEP = _("{name} is nested more than {most} levels deep: flatten it.", most=MAX_DEPTH)
BAD_COLUMNS = _("Give two different columns, counted from 1: the word's, then the clue's.")
# A note may name any of these. A screen puts the names of its own controls in their place.
FLAGS = ("swap", "columns", "split", "no-split", "separator", "no-header", "encoding", "lang")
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
    columns: tuple[int, int | None] | None = None  # The word's and the clue's, from 1.


class Columns(NamedTuple):
    """Where a row's parts stand, from 0."""

    word: int
    clue: int | None = None
    topic: int | None = None


ALONE, PAIR = Columns(0), Columns(0, 1)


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
    doubts: list[Doubt] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)  # Where each entry stands in the file.
    columns: list[str] = field(default_factory=list)  # Each one's name, or a sample of it.
    chosen: tuple[int, int | None] = (1, None)  # As `Options.columns`, after any swap.
    title: str = ""  # The first line that was taken for one.

    def in_words(self) -> "WordList":
        """With plain strings for its messages, as a program gets it."""
        skipped = [line._replace(reason=str(line.reason)) for line in self.skipped]
        doubts = [doubt._replace(reason=str(doubt.reason)) for doubt in self.doubts]
        notes: list[Text] = [tidy(str(note)) for note in self.notes]
        return replace(self, skipped=skipped, notes=notes, doubts=doubts)


class Reading:
    def __init__(self, name: Text, options: Options) -> None:
        self.name, self.options = name, options
        if options.columns and not are_columns(*options.columns):
            raise WordListError(BAD_COLUMNS)
        self.entries: dict[str, Entry] = {}
        self.skipped: list[Skipped] = []
        self.notes: dict[Message, None] = {}
        self.declared_language: str | None = None
        self.title = ""
        self.doubts: list[Doubt] = []
        self._lines: list[int] = []
        self._labels: list[str] = []
        self._chosen: Columns | None = None
        self._repeats: dict[str, int] = {}
        self._count = self._repeated = 0

    def choose(self, guess: Columns) -> Columns:
        """The columns to play: the user's choice, or else the reader's guess."""
        if self.options.columns:
            word, clue = self.options.columns
            guess = Columns(word - 1, clue - 1 if clue else None, guess.topic)
        if self.options.swap and guess.clue is not None:
            return Columns(guess.clue, guess.word, guess.topic)
        return guess

    def label_columns(self, cells: Sequence[str]) -> None:
        """A column is known by the first text seen in it."""
        self._labels += [""] * (min(len(cells), MOST_COLUMNS) - len(self._labels))
        for at, cell in enumerate(cells[:MOST_COLUMNS]):
            self._labels[at] = self._labels[at] or tidy(cell[:40])

    def add(self, line: int, word: str, clue: str | None = None, topic: str = "") -> None:
        """A row of one cell, or of two if there is a place for a clue."""
        cells, guess = ([word], ALONE) if clue is None else ([word, clue], PAIR)
        self.add_row(line, cells, guess, topic)

    def add_row(self, line: int, cells: Sequence[str], guess: Columns, topic: str = "") -> None:
        self._count += 1
        self.check_count(self._count)
        columns = self.choose(guess)
        if self._count < SAMPLE or len(self._labels) < min(len(cells), MOST_COLUMNS):
            self.label_columns(cells)
            if self._chosen is None or self._chosen.clue is None:
                self._chosen = columns
        word, clue, group = ["" if at is None or at >= len(cells) else cells[at] for at in columns]
        if word:
            self._judge(line, word, clue, group or topic)
        else:
            self.skip(line, ", ".join(filter(None, cells)), _("no word"))

    def _judge(self, line: int, word: str, clue: str, topic: str) -> None:
        if len(clue) > LONGEST_TEXT:
            self.note("Clues were cut short at {most:,} characters.", most=LONGEST_TEXT)
        secret = word if word.isascii() and word.isalpha() else _bare(word)
        if tag := PART_OF_SPEECH.search(secret, 1):
            secret = secret[: tag.start()]
            self.note("Parts of speech were left out of the words.")
        if fault := fault_of(secret):
            self.skip(line, f"{word} {clue}", fault)
            return
        entry = Entry(secret, (clue and tidy(clue)) or None, (topic and tidy(topic)) or None)
        key = secret if secret.islower() else secret.lower()
        first = self.entries.setdefault(key, entry)
        if first is entry:
            self._lines.append(line)
            return
        self._repeats.setdefault(first.word, line)
        self._repeated += 1 if first.clue == entry.clue else 5  # Worse, if a clue is lost with it.
        self.entries[key] = Entry(first.word, first.clue or entry.clue, first.topic or entry.topic)
        if first.clue and entry.clue and first.clue != entry.clue:
            self.skip(line, f"{secret}: {entry.clue}", _("a repeat, whose first clue was kept"))

    def note_columns(self, guess: Columns, names: Sequence[Text] = ()) -> None:
        word, clue = (
            names[at] if at < len(names) else _("column {number}", number=at + 1)
            for at in (it or 0 for it in self.choose(guess)[:2])
        )
        if self.choose(guess).clue is None:
            self.note("Words come from {column}.", column=word)
        else:
            sources = _("Words come from {word}, and clues from {clue}; {swap} changes them over.")
            self.note(sources, word=word, clue=clue)

    def doubt(self, line: int, text: str, reason: Message) -> None:
        self.doubts.append(Doubt(line, tidy(text[:300]), reason))

    def skip(self, line: int, text: str, reason: Message) -> None:
        self.skipped.append(Skipped(line, tidy(text[:300]), reason))

    def renumber(self, lines: Sequence[int]) -> None:
        """For a reader that learns its line numbers last, and gave indexes into them till then."""
        self.skipped = [it._replace(line=lines[it.line]) for it in self.skipped]
        self.doubts = [it._replace(line=lines[it.line]) for it in self.doubts]
        self._lines = [lines[at] for at in self._lines]
        self._repeats = {word: lines[at] for word, at in self._repeats.items()}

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
        for number in filter(None, self.options.columns or ()):
            if self._labels and number > len(self._labels):
                cause = _("{name} has no column {number}: choose another.")
                raise self.refusal(cause, number=number)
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
        if self._repeated >= max(5, len(self.entries)):
            for repeat, line in islice(self._repeats.items(), 5):
                self.doubt(line, repeat, _("much of the list was lost as repeats"))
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
        doubts = sorted(self.doubts + find_doubts(entries, self._lines), key=lambda it: it.line)
        word, clue, _topic = self._chosen or ALONE
        chosen = (word + 1, None if clue is None else clue + 1)
        return WordList(
            entries,
            self.skipped,
            notes,
            language.code,
            doubts,
            self._lines,
            self._labels,
            chosen,
            self.title,
        )


def are_columns(word: int, clue: int | None = None) -> bool:
    return word > 0 and (clue or 0) >= 0 and word != clue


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
