"""Missed words come back at growing intervals, until they are learnt."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from hangman.match import deck
from hangman.match.mode import Context, Mode, NothingToPlay, State
from hangman.match.setup import Setup
from hangman.progress.played import Played
from hangman.text import _, ngettext
from hangman.words.entry import Entry

DAYS_BETWEEN = (0, 1, 3, 7, 14)  # A win after the last of these, and the word is learnt.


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
        if played.is_apart:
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


class Practice(Mode):
    name, title = "practice", _("Practice")
    about = _("The words that you missed come back until you know them.")
    icon = "M4 11a8 8 0 0 1 15-3m1-5v5h-5M20 13a8 8 0 0 1-15 3m-1 5v-5h5"

    def open(self, setup: Setup, context: Context) -> State:
        cards = cards_to_learn(context.player.history())
        if not cards:
            raise NothingToPlay(
                "Nothing to practise yet: the words that you miss will come back here."
            )
        due = [card for card in cards if card.due <= context.today][: setup.rounds]
        if not due:
            raise NothingToPlay(
                ngettext(
                    "All practised for today! The next word comes back in {count} day.",
                    "All practised for today! The next word comes back in {count} days.",
                    (cards[0].due - context.today).days,
                )
            )
        state = State(setup, tuple(card.entry for card in due), len(due))
        return self.next_round(state.noting(languages=[card.language for card in due]), context)

    def deal(self, state: State, context: Context) -> State:
        languages = state.notes["languages"]
        language, pairs = languages[state.number], zip(state.words, languages, strict=True)
        alike = (entry.word for entry, its_language in pairs if its_language == language)
        keys = deck.open_keys(deck.alphabet_of(language), alike)
        return self.lay_out(state, state.words[state.number], language, keys)
