"""The words that a setup names, and the order in which they are dealt."""

from collections.abc import Sequence
from pathlib import PurePath
from random import Random
from typing import NamedTuple, TypeVar

from hangman.game.alphabet import Alphabet
from hangman.game.errors import Mistake
from hangman.play.setup import Setup
from hangman.progress.store import Store
from hangman.words.entry import Entry
from hangman.words.languages import find_language
from hangman.words.packs import read_pack, topic_of, topic_packs

T = TypeVar("T")


class Deck(NamedTuple):
    title: str
    language: str
    entries: Sequence[Entry]


def alphabet_of(language: str, base_letters: bool = False) -> Alphabet:
    alphabet = find_language(language).alphabet
    return alphabet.with_base_letters() if base_letters else alphabet


def built_in_deck(language: str, pack: str | None) -> Deck:
    if pack:
        return Deck(topic_of(pack).capitalize(), pack.partition("/")[0], read_pack(pack))
    entries = {entry.word: entry for pack in topic_packs(language) for entry in read_pack(pack)}
    return Deck("All topics", language, list(entries.values()))


def open_deck(setup: Setup, store: Store) -> Deck:
    if setup.word is not None:
        return Deck("Your word", setup.language, [Entry(setup.word)])
    if setup.list_name is None:
        return built_in_deck(setup.language, setup.pack)
    kept = store.list_named(setup.list_name)
    if kept is None:
        raise Mistake(f"The list {setup.list_name!r} is no longer kept: open it again.")
    entries = [Entry(word or "", *rest) for word, *rest in kept[1]]
    return Deck(list_title(setup.list_name), kept[0], entries)


def listed_entries(setup: Setup, store: Store) -> Sequence[Entry]:
    """The player's own list, if the setup names one."""
    return open_deck(setup, store).entries if setup.list_name else ()


def list_title(name: str) -> str:
    """A list from the command line is kept under its whole path."""
    return PurePath(name).name if PurePath(name).is_absolute() else name


def at_level(deck: Deck, level: str | None) -> Deck:
    if level is None:
        return deck
    from hangman.play.advisor import Advisor
    from hangman.solver.grading import Grader

    grader = Grader(Advisor(deck.entries).solver(deck.language, alphabet_of(deck.language)))
    entries = [entry for entry in deck.entries if grader.level(entry.word) == level]
    if not entries:
        raise Mistake(f"{deck.title} has no {level} words: choose another level or other words.")
    return deck._replace(entries=entries)


def shuffled(entries: Sequence[T], seed: object) -> list[T]:
    return Random(str(seed)).sample(entries, len(entries))


def draw_unseen(deck: Deck, store: Store, chance: Random) -> Entry:
    """No word comes twice until the deck is used up, however many sittings that takes."""
    seen = store.dealt(deck.language)
    fresh = [entry for entry in deck.entries if entry.word not in seen]
    if not fresh:
        store.forget_dealt(deck.language, (entry.word for entry in deck.entries))
    entry = chance.choice(fresh or deck.entries)
    store.mark_dealt(deck.language, entry.word)
    return entry
