"""How well a player knows each word. The history is all the state there is."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from hangman.game.spelling import compare
from hangman.progress.played import Played

DAYS_BETWEEN = (0, 1, 3, 7, 14)  # A success after the last of these, and the word is learnt.
FIRST_STEP = 1  # For a word that is right from the start. Once may be luck.


class Card(NamedTuple):
    latest: Played
    step: int
    due: date | None  # None once it is learnt.
    was_missed: bool = False
    was_helped: bool = False
    needs_spelling: bool = False
    typed: tuple[str, ...] = ()  # Its misspellings, oldest first.

    def is_due(self, today: date) -> bool:
        return self.due is not None and self.due <= today


def word_book(history: Iterable[Played]) -> dict[tuple[str, str], Card]:
    """By language and word."""
    cards: dict[tuple[str, str], Card] = {}
    for played in history:
        if not (played.is_apart or played.is_dropped):
            key = played.language, played.word
            cards[key] = _after(cards.get(key), played)
    return cards


def mistyped(old_words: set[str], new_words: set[str], shortest: int) -> set[str]:
    """The old ones that look like a new one with a slip in every third letter, or fewer."""

    def is_near(old: str, new: str) -> bool:
        kinds = [slip.kind for slip in compare(new.lower()[:30], old.lower()[:30])]
        slips = len(kinds) - kinds.count("right") - kinds.count("swapped") // 2
        return len(old) >= shortest and slips <= max(len(old) // 3, 1)

    if len(old_words) * len(new_words) > 2500:  # No spelling list is so long.
        return set()
    return {old for old in old_words for new in new_words if is_near(old, new)}


def _after(old: Card | None, played: Played) -> Card:
    day = date.fromisoformat(played.day)
    card = old or Card(played, FIRST_STEP, day)
    card = card._replace(latest=played, typed=card.typed + played.typed)
    if played.is_missed:
        needs_spelling = card.needs_spelling or played.spelt is False
        return card._replace(step=0, due=day, was_missed=True, needs_spelling=needs_spelling)
    if played.helped:
        return card._replace(was_helped=True)
    if not card.is_due(day) or (card.needs_spelling and not played.spelt):
        return card
    if (step := card.step + 1) < len(DAYS_BETWEEN):
        return card._replace(step=step, due=day + timedelta(DAYS_BETWEEN[step]))
    return card._replace(due=None, needs_spelling=False)
