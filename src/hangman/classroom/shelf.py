"""The teacher's lists, which are the same as those in the window."""

from collections.abc import Sequence

from hangman.match import deck
from hangman.match.page import Choose
from hangman.match.saved import outline_of
from hangman.match.setup import Setup, remembered_setup
from hangman.modes.teams import TYPED, Teams
from hangman.progress.players import Household, Player
from hangman.words.entry import Entry
from hangman.words.reading import WordList


def kept_words(household: Household, name: str) -> WordList:
    words = deck.listed(Setup(list_name=name), household.last_player())
    return WordList(list(words), [], [], household.lists()[name].language)


def keep(household: Household, title: str, language: str, words: Sequence[Entry]) -> str:
    """Its name. No list is replaced, and the same one is not kept twice."""
    for name, kept in household.lists().items():
        is_alike = name.startswith(title) and (kept.language, kept.size) == (language, len(words))
        if is_alike and holds(household, name, words):
            return name
    return copy(household, title, language, words)


def holds(household: Household, name: str, words: Sequence[Entry]) -> bool:
    return household.entries(name, deck.words_of) == tuple(words)


def copy(household: Household, title: str, language: str, words: Sequence[Entry]) -> str:
    household.keep_list(name := household.unused_name(title), language, words)
    return name


def mend(household: Household, name: str, old_word: str, new: Entry) -> None:
    if name in household.lists() and old_word in household.words(name):
        words = kept_words(household, name)
        mended = [new if entry.word == old_word else entry for entry in words.entries]
        household.keep_list(name, words.language, mended, correcting=name)


def at_the_board(household: Household, name: str | None) -> tuple[Setup, Choose]:
    """The game, and the move that picks its words: with no list, she types each secret."""
    usual = remembered_setup(household.last_player().settings())
    language = kept_words(household, name).language if name else usual.language
    source = Choose("change", values={"source": "" if name else TYPED})
    return Setup(Teams.name, language, list_name=name), source


def is_at_the_board(player: Player, match_id: str) -> bool:
    key = player.owner, "match", match_id
    state = player.records.get(key, outline_of)
    return bool(state and state.setup.mode == Teams.name)
