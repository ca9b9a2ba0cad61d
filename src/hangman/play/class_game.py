"""A class playing one list: who is in it, and how they are doing."""

from collections import defaultdict
from statistics import fmean
from typing import Any, NamedTuple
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


class Difficulty(NamedTuple):
    word: str
    played: int
    lost: int
    misses: float


class ClassGame:
    def __init__(self, code: str, lesson: Lesson, records: ClassRecords, solo: bool) -> None:
        self.code, self.lesson, self.solo, self._records = code, lesson, solo, records
        self.is_open = True
        self.advisor = Advisor(lesson.entries)
        self.pupils: dict[str, Pupil] = {}  # By their tokens.

    def record(self) -> dict[str, Any]:
        return {"lesson": self.lesson._asdict(), "solo": self.solo, "is_open": self.is_open}

    def restore(self, record: dict[str, Any]) -> None:
        self.is_open = record["is_open"]
        for token, state in self._records.pupils(self.code):
            self.pupils[token] = Pupil(self.lesson, self.advisor, token, state["nickname"])
            self.pupils[token].restore(state)

    def join(self, token: str, nickname: str) -> None:
        if token in self.pupils:  # A second tap on the button, or a pupil who is coming back.
            return
        nickname = tidy(nickname)
        if not 0 < len(nickname) <= LONGEST_NICKNAME:
            raise Mistake(f"Choose a nickname of 1 to {LONGEST_NICKNAME} characters.")
        if _folded(nickname) in (_folded(pupil.nickname) for pupil in self.pupils.values()):
            raise Mistake("Someone already has that nickname. Choose another.")
        if len(self.pupils) >= MOST_PUPILS:
            raise Mistake(f"This game is full: it has {MOST_PUPILS:,} players.")
        self.pupils[token] = Pupil(self.lesson, self.advisor, token, nickname)
        self._records.add_pupil(self.code, token, self.pupils[token].state())

    def play(self, pupil: Pupil, move: str, move_id: str, number: int) -> None:
        """The move is stored before this returns, and so before it is acknowledged."""
        if self.is_open:
            pupil.play(move, move_id, number)
            self._records.save_pupil(self.code, pupil.token, pupil.state())

    def remove(self, nickname: str) -> None:
        for token in [it.token for it in self.pupils.values() if it.nickname == nickname]:
            del self.pupils[token]
            self._records.delete_pupil(self.code, token)

    def end(self) -> None:
        self.is_open = False
        self._records.save_game(self.code, self.record())

    def hardest_words(self) -> list[Difficulty]:
        """By first tries, the hardest first."""
        by_word: dict[int, list[Result]] = defaultdict(list)
        for pupil in self.pupils.values():
            for result in pupil.first_try:
                by_word[result.word].append(result)
        found = [
            Difficulty(
                self.lesson.entries[word].word,
                len(results),
                sum(not result.won for result in results),
                fmean(result.misses for result in results),
            )
            for word, results in by_word.items()
        ]
        return sorted(found, key=lambda it: (-it.lost / it.played, -it.misses, it.word))

    def results_csv(self) -> bytes:
        rows: list[tuple[object, ...]] = []
        for pupil in self.pupils.values():
            if not pupil.results:
                rows.append((pupil.nickname, "", "", "", "", ""))
            for attempt, results in enumerate((pupil.first_try, pupil.second_try), 1):
                for word, won, *counts in results:
                    secret = self.lesson.entries[word].word
                    rows.append(
                        (pupil.nickname, secret, attempt, "won" if won else "lost", *counts)
                    )
        return csv_bytes(CSV_HEADER, rows)


def _folded(nickname: str) -> str:
    return normalize("NFKC", nickname).casefold()
