"""A class playing one list: who is in it, and how they are doing."""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any
from unicodedata import normalize

from hangman.game.errors import Mistake
from hangman.play.advisor import Advisor
from hangman.play.pupil import Lesson, Pupil, Result
from hangman.progress.classes import ClassRecords
from hangman.progress.export import csv_bytes
from hangman.words.entry import tidy

MOST_PUPILS = 1000
LONGEST_NICKNAME = 24
CSV_HEADER = ("nickname", "word", "try", "result", "misses", "help")


@dataclass(eq=False)
class ClassGame:
    code: str
    lesson: Lesson
    advisor: Advisor
    records: ClassRecords
    solo: bool
    is_open: bool = True
    pupils: dict[str, Pupil] = field(default_factory=dict)  # By their tokens.

    def record(self) -> dict[str, Any]:
        return {"lesson": self.lesson._asdict(), "solo": self.solo, "is_open": self.is_open}

    def restore(self, record: dict[str, Any]) -> None:
        self.is_open = record["is_open"]
        for token, state in self.records.pupils(self.code):
            self.pupils[token] = Pupil(self.lesson, self.advisor, token, state["nickname"])
            self.pupils[token].restore(state)

    def join(self, token: str, nickname: str) -> None:
        nickname = tidy(nickname)
        if known := self.pupils.get(token):
            if _folded(known.nickname) == _folded(nickname):  # A second tap, or coming back.
                return
            raise Mistake(f"{known.nickname} is playing here. Choose “I am someone else” first.")
        if not 0 < len(nickname) <= LONGEST_NICKNAME:
            raise Mistake(f"Choose a nickname of 1 to {LONGEST_NICKNAME} characters.")
        if _folded(nickname) in (_folded(pupil.nickname) for pupil in self.pupils.values()):
            raise Mistake("Someone already has that nickname. Choose another.")
        if len(self.pupils) >= MOST_PUPILS:
            raise Mistake(f"This game is full: it has {MOST_PUPILS:,} players.")
        self.pupils[token] = Pupil(self.lesson, self.advisor, token, nickname)
        self.records.add_pupil(self.code, token, self.pupils[token].state())

    def play(self, pupil: Pupil, move: str, move_id: str, number: int) -> None:
        """The move is stored before this returns, and so before it is acknowledged."""
        if self.is_open:
            pupil.play(move, move_id, number)
            self.records.save_pupil(self.code, pupil.token, pupil.state())

    def remove(self, nickname: str) -> None:
        for token in [it.token for it in self.pupils.values() if it.nickname == nickname]:
            del self.pupils[token]
            self.records.delete_pupil(self.code, token)

    def end(self) -> None:
        self.is_open = False
        self.records.save_game(self.code, self.record())

    def hardest_words(self) -> list[tuple[str, int, int, float]]:
        """Each word, how many played it and lost, and their mean misses, at the first try."""
        by_word: dict[int, list[Result]] = defaultdict(list)
        for pupil in self.pupils.values():
            for result in pupil.first_try:
                by_word[result.word].append(result)
        ranked = []
        for place, results in by_word.items():
            lost, misses = sum(not it.won for it in results), fmean(it.misses for it in results)
            row = self.lesson.entries[place].word, len(results), lost, misses
            ranked.append((-lost / len(results), -misses, row))
        return [row for *_, row in sorted(ranked)]

    def results_csv(self) -> bytes:
        rows: list[tuple[object, ...]] = []
        for pupil in self.pupils.values():
            if not pupil.results:
                rows.append((pupil.nickname, "", "", "", "", ""))
            for attempt, results in enumerate((pupil.first_try, pupil.second_try), 1):
                for word, won, *counts in results:
                    secret, result = self.lesson.entries[word].word, "won" if won else "lost"
                    rows.append((pupil.nickname, secret, attempt, result, *counts))
        return csv_bytes(CSV_HEADER, rows)


def _folded(nickname: str) -> str:
    return normalize("NFKC", nickname).casefold()
