"""What a history of rounds adds up to."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from hangman.progress.played import Played

HARDEST_SHOWN = 10


class Statistics(NamedTuple):
    played: int
    won: int
    streak: int  # Wins in a row, up to the latest round.
    best_streak: int
    misses_per_round: float
    misses: dict[int, int]  # How many rounds had each number of misses, fewest misses first.
    topics: list[tuple[str, int, int]]  # Topic, played, won; most played first.
    hardest: list[tuple[str, int, int, int]]  # Word, played, lost, misses in all; hardest first.
    apart: list[tuple[str, int, int]]  # Mode, played, won. These are in no other figure.
    written: int  # Words that were written from memory...
    spelt: int  # ...and right at the first try.
    misspellings: list[tuple[str, str]]  # The word, and what was typed; oldest first.


def summarise(history: Sequence[Played]) -> Statistics:
    apart = [round for round in history if round.is_apart]
    history = [round for round in history if not round.is_apart]
    guessed = [round for round in history if round.rules]
    streak = best_streak = 0
    for round in history:
        streak = streak + 1 if round.won else 0
        best_streak = max(best_streak, streak)
    return Statistics(
        played=len(history),
        won=sum(round.won for round in history),
        streak=streak,
        best_streak=best_streak,
        misses_per_round=sum(round.misses for round in guessed) / (len(guessed) or 1),
        misses=dict(sorted(Counter(round.misses for round in guessed).items())),
        topics=_wins([(round.topic, round.won) for round in history if round.topic]),
        hardest=_hardest(guessed),
        apart=_wins([(round.mode, round.won) for round in apart]),
        written=sum(round.spelt is not None for round in history),
        spelt=sum(round.spelt is True for round in history),
        misspellings=[
            (it.word, typed) for it in history if not it.is_dropped for typed in it.typed
        ],
    )


def days_in_a_row(daily: Sequence[Played], today: date) -> int:
    """Days in a row with a win, up to today or, if that is unplayed, yesterday."""
    won = {round.day for round in daily if round.won}
    played_today = any(round.day == today.isoformat() for round in daily)
    last = today if played_today else today - timedelta(1)
    days = 0
    while (last - timedelta(days)).isoformat() in won:
        days += 1
    return days


def _wins(results: list[tuple[str, bool]]) -> list[tuple[str, int, int]]:
    played, won = Counter(name for name, _ in results), Counter(results)
    return [(name, count, won[name, True]) for name, count in played.most_common()]


def _hardest(history: Sequence[Played]) -> list[tuple[str, int, int, int]]:
    """The words lost most often and, among equals, those with the most misses a round."""
    costs: dict[str, tuple[int, int, int]] = {}
    for round in history:
        played, lost, misses = costs.get(round.word, (0, 0, 0))
        costs[round.word] = played + 1, lost + (not round.won), misses + round.misses
    words = [(word, *cost) for word, cost in costs.items() if any(cost[1:])]
    return sorted(words, key=lambda row: (-row[2], -row[3] / row[1], row[0]))[:HARDEST_SHOWN]
