"""The daily word, and a result to share that spoils nothing."""

from datetime import date
from zlib import crc32

from hangman.play.view import View, counted
from hangman.words.entry import Entry
from hangman.words.languages import find_language
from hangman.words.packs import read_pack, topic_packs

SQUARES = {"hit": "🟩", "miss": "🟥", "bought": "🟨"}


def daily_entry(language: str, day: date) -> Entry:
    """The topics take turns, and each goes through its words in an order that no system changes."""
    packs = topic_packs(language)
    lap, turn = divmod(day.toordinal(), len(packs))
    entries = sorted(read_pack(packs[turn]), key=lambda entry: crc32(entry.word.encode()))
    return entries[lap % len(entries)]


def shared_result(view: View, language: str, day: date, streak: int) -> str:
    squares = "".join(SQUARES.get(turn.verdict, "") for turn in view.turns)
    result = f"Won with {counted(view.lives, 'life', 'lives')} left"
    if view.outcome == "lost":
        result = "It got away"
    heading = f"Hangman {day} ({find_language(language).english})"
    return f"{heading}\n{squares}\n{result}. Streak: {counted(streak, 'day')}."
