"""A list as its owner settles it: rows are unticked, cells mended, and doubts go as they are met.

A front end sends all edits as the value `edits`: a JSON object, from each key to what was entered.
Keys are made of what was read, not of where it stood, so an edit cannot stray to another row.
"""

import json
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from hangman.game.errors import Mistake
from hangman.match.page import Keys, Report, Row
from hangman.text import Message, Text, _, joined, ngettext
from hangman.words.clues import topic_label, translated
from hangman.words.dictionary import queries
from hangman.words.doubts import Doubt
from hangman.words.entry import Entry, tidy
from hangman.words.reading import Skipped, WordList, fault_of

MOST_SHOWN = 500
NO_PREVIEW = Report(columns=(_("Word"), _("Clue")))
CONTROL_NAMES = {
    "lang": _("“Language”"),
    "split": _("“Lines: Many words”"),
    "no_split": _("“Lines: One entry”"),
    "separator": _("“Separator”"),
    "encoding": _("“Encoding”"),
    "swap": _("“Word column”"),
    "columns": _("“Word column”"),
    "no_header": _("“No title”"),
}


class Edit(NamedTuple):
    entry: Entry
    is_ticked: bool
    fault: Message | None = None

    @property
    def is_kept(self) -> bool:
        return self.is_ticked and not self.fault


class Preview:
    def __init__(self, read: WordList, edits: str | None = None) -> None:
        """With no `edits`, not even empty ones, it is only to be looked at."""
        self.read, self._is_open = read, edits is not None
        self._edits = _edits_of(read.entries, _parsed(edits or ""))
        self._doubts = list(zip(read.doubts, _rows_doubted(read), strict=True))
        rows = (self._edits.get(at) or Edit(it, True) for at, it in enumerate(read.entries))
        self.entries = [it.entry for it in rows if it.is_kept] if self._edits else read.entries

    @property
    def words(self) -> WordList:
        """What is to be kept, played or printed."""
        if not self.entries:
            raise Mistake("Tick at least one word.")
        return WordList(self.entries, self.read.skipped, [], self.read.language)

    @property
    def summary(self) -> Text:
        asked = len(queries(self.entries, self.read.language))
        skipped = len(self.read.skipped) + len(self.read.entries) - len(self.entries)
        spellings = ngettext("{count} spelling to check", "{count} spellings to check", asked)
        return joined(
            ngettext("{count} word", "{count} words", len(self.entries)),
            ngettext("{count} clue", "{count} clues", sum(1 for it in self.entries if it.clue)),
            ngettext("{count} line skipped", "{count} lines skipped", skipped),
            spellings if asked else "",
            between=", ",
        )

    def report(self, most: int = MOST_SHOWN) -> Report:
        """Doubted rows lead, and keep their places once settled, while more of them come up."""
        read, edits, code = self.read, self._edits, self.read.language
        unmet = [it for it in self._doubts if not edits.keys() & it[1]][:most]
        marked = {at for _doubt, rows in unmet for at in rows}
        doubted = {at for _doubt, rows in self._doubts for at in rows}
        others = islice((at for at in range(len(read.entries)) if at not in doubted), most)
        shown = sorted({*marked, *edits, *others}, key=lambda at: (at not in doubted, at))
        columns = [*NO_PREVIEW.columns, *[_("Topic")] * any(it.topic for it in read.entries)]
        rows, keys, faults = [], [], []
        for at in shown:
            edit = edits.get(at) or Edit(read.entries[at], True)
            it, tone = edit.entry, "doubt" if at in marked else "" if edit.is_kept else "out"
            cells = [it.word, translated(it, code).clue or "", topic_label(it, code)]
            rows.append(Row(cells[: len(columns)], tone))
            keys.append(_keys(read.entries[at])._replace(is_ticked=edit.is_ticked))
            if edit.fault:
                faults.append(Skipped(read.lines[at], it.word, edit.fault).message)
        doubts = [*faults, *(_named(doubt).message for doubt, _rows in unmet)]
        notes = self._notes()
        if len(shown) < len(read.entries):
            part = _("Rows shown: {number:,} of {all:,}.", number=len(shown), all=len(read.entries))
            notes.append(part)
        return Report(
            columns=columns, rows=rows, notes=notes, doubts=doubts, keys=keys * self._is_open
        )

    def _notes(self) -> list[Text]:
        read = self.read
        routine = read.notes[len(queries(read.entries, read.language)) :]
        return [
            *queries(self.entries, read.language),
            *(line.message for line in read.skipped[:MOST_SHOWN]),
            *(_(it, **CONTROL_NAMES) for it in routine if isinstance(it, Message)),
        ]


def _named(doubt: Doubt) -> Doubt:
    reason = doubt.reason
    return (
        doubt._replace(reason=_(reason, **CONTROL_NAMES)) if isinstance(reason, Message) else doubt
    )


def _keys(entry: Entry) -> Keys:
    return Keys(f"tick {entry.word}", (f"word {entry.word}", f"clue {entry.word}\t{entry.clue}"))


def _parsed(edits: str) -> dict[str, str]:
    with suppress(ValueError, AttributeError, RecursionError):
        return {key: tidy(it) for key, it in json.loads(edits).items() if isinstance(it, str)}
    return {}


def _edits_of(entries: list[Entry], entered: Mapping[str, str]) -> dict[int, Edit]:
    """Each row that is no longer as it was read, by its place."""
    edits, taken = {}, set()
    for at, old in enumerate(entries if entered else ()):
        tick, (word, clue), _is_ticked = _keys(old)
        new = Entry(entered.get(word, old.word), entered.get(clue, old.clue) or None, *old[2:])
        edit = Edit(new, bool(entered.get(tick, "on")))
        if edit != Edit(old, True):
            edits[at] = edit
        if edit.is_ticked and new.word == old.word:
            taken.add(old.word.lower())
    for at, edit in edits.items():
        if edit.is_ticked and (word := edit.entry.word) != entries[at].word:
            repeat = _("a repeat, whose first clue was kept") if word.lower() in taken else None
            edits[at] = edit._replace(fault=fault_of(word) or repeat)
            taken.add(word.lower())
    return edits


def _rows_doubted(read: WordList) -> list[list[int]]:
    """For each doubt. A line may hold many rows, or none."""
    lines, named, first = {it.line for it in read.doubts}, {}, defaultdict(list)
    for at, line in enumerate(read.lines):
        if line in lines:
            named[line, read.entries[at].word] = [at]
            first[line].append(at)
    return [
        named.get((it.line, it.text)) or (first[it.line] if len(first[it.line]) == 1 else [])
        for it in read.doubts
    ]
