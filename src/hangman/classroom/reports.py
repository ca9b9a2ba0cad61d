"""What pupils' rounds add up to. The pages and the CSV files all count by these."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from hangman.classroom.class_game import ClassGame
from hangman.progress.export import csv_bytes
from hangman.progress.played import Played

CSV_HEADER = ("nickname", "word", "try", "result", "misses", "help")
SPELLING_HEADER = ("misspelt", "spelling")


class Tries(NamedTuple):
    first: Played
    second: Played | None = None

    @property
    def standing(self) -> str:
        """Right means solved and, where it was written, spelt right."""
        if not self.first.is_missed:
            return "first"
        return "second" if self.second and not self.second.is_missed else "missed"

    @property
    def typed(self) -> tuple[str, ...]:
        return self.first.typed + (self.second.typed if self.second else ())


class Tally(NamedTuple):
    played: int
    first: int  # Right at the first try.
    second: int  # Not right then, but right at the second.
    shown: int  # In a test, on a device with no voice, before they were written.


class HardWord(NamedTuple):
    word: str
    played: int
    missed: int  # These two are of first tries.
    misses: float


def tries_of(rounds: Iterable[Played]) -> dict[str, Tries]:
    """By word, for one pupil in one game."""
    tries: dict[str, Tries] = {}
    for played in rounds:
        earlier = tries.get(played.word)
        tries[played.word] = Tries(earlier.first, played) if earlier else Tries(played)
    return tries


def tally_of(rounds: Iterable[Played]) -> Tally:
    words = tries_of(rounds).values()
    standings = [tries.standing for tries in words]
    shown = sum(bool(it.first.helped and not it.first.rules) for it in words)
    return Tally(len(standings), standings.count("first"), standings.count("second"), shown)


def hardest_words(game: ClassGame) -> list[HardWord]:
    by_word: dict[str, list[Played]] = defaultdict(list)
    for pupil in list(game.pupils.values()):
        for played in game.finished_by(pupil)[: pupil.state.length]:
            by_word[played.word].append(played)
    rows = [
        HardWord(
            word, len(rounds), sum(it.is_missed for it in rounds), fmean(it.misses for it in rounds)
        )
        for word, rounds in by_word.items()
    ]
    return sorted(rows, key=lambda row: (-row.missed / row.played, -row.misses, row.word))


def results_csv(game: ClassGame) -> bytes:
    header = CSV_HEADER + (SPELLING_HEADER if game.lesson.has_spelling else ())
    rows = [
        row
        for it in list(game.pupils.values())
        for row in result_rows(it.player.name, game.finished_by(it))
    ]
    return csv_bytes(header, (row[: len(header)] for row in rows))


def result_of(played: Played) -> str:
    """A round that was solved and then misspelt is not right, in a CSV as on the pages."""
    if not played.is_missed:
        return "won"
    if played.rules and not played.won:
        return "lost"
    return "misspelt" if played.typed else "looked"


def result_rows(name: str, rounds: Sequence[Played]) -> list[tuple[object, ...]]:
    rows: list[tuple[object, ...]] = []
    seen = set()
    for it in rounds:
        spelling = {None: "", True: "right", False: "wrong"}[it.spelt]
        cells = it.word, 1 + (it.word in seen), result_of(it), it.misses, it.helped
        rows.append((name, *cells, " | ".join(it.typed), spelling))
        seen.add(it.word)
    return rows or [(name, *[""] * 7)]
