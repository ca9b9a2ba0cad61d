"""The teacher's lists, which are the same as those in the window."""

from collections.abc import Sequence

from hangman.match import deck
from hangman.match.setup import Setup
from hangman.modes.teams import Teams
from hangman.progress.players import Household
from hangman.words.entry import Entry
from hangman.words.reading import WordList


def kept_words(household: Household, name: str) -> WordList:
    words = deck.listed(Setup(list_name=name), household.last_player())
    return WordList(list(words), [], [], household.lists()[name].language)


def keep(household: Household, title: str, language: str, words: Sequence[Entry]) -> str:
    """Its name. No list is replaced, and the same one is not kept twice."""
    kept = household.lists().get(title)
    if not (
        kept and kept.language == language and kept_words(household, title).entries == list(words)
    ):
        title = household.unused_name(title)
        household.keep_list(title, language, words)
    return title


def mend(household: Household, name: str, old_word: str, new: Entry) -> None:
    if name in household.lists() and old_word in household.words(name):
        words = kept_words(household, name)
        mended = [new if entry.word == old_word else entry for entry in words.entries]
        household.keep_list(name, words.language, mended, correcting=name)


def at_the_board(household: Household, name: str | None) -> Setup:
    language = kept_words(household, name).language if name else "en"
    return Setup(Teams.name, language, list_name=name)
