"""Missed words come back at growing intervals, until they are learnt."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from hangman.progress.store import Played
from hangman.words.entry import Entry

DAYS_BETWEEN = (0, 1, 3, 7, 14)  # A win after the last of these, and the word is learnt.
OWN_WORDS = ("play", "daily", "practice")  # Not a friend's secret, or the evil keeper's.


class Card(NamedTuple):
    entry: Entry
    language: str
    wins: int
    due: date


def cards_to_learn(history: Iterable[Played]) -> list[Card]:
    """The words still being learnt, soonest first. The history is all the state there is."""
    cards: dict[tuple[str, str], Card] = {}
    for played in history:
        key, day = (played.language, played.word), date.fromisoformat(played.day)
        if played.mode not in OWN_WORDS:
            continue
        if not played.won:
            wins = 0
        elif key in cards and cards[key].due <= day:
            wins = cards.pop(key).wins + 1
        else:
            continue
        if wins < len(DAYS_BETWEEN):
            entry = Entry(played.word, played.clue, played.topic, played.picture)
            cards[key] = Card(entry, played.language, wins, day + timedelta(DAYS_BETWEEN[wins]))
    return sorted(cards.values(), key=lambda card: card.due)
