"""The words that a setup names, the keys that win them, and the order in which they are dealt."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from pathlib import PurePath
from random import Random
from typing import Any, TypeVar

from hangman.game.alphabet import Alphabet
from hangman.game.errors import Mistake
from hangman.match.advisor import levels_of
from hangman.match.old_letters import OLD, OldAlphabet
from hangman.match.setup import Setup
from hangman.progress.played import Played
from hangman.progress.players import Player
from hangman.text import Text, _, menu_language
from hangman.words.clues import translated
from hangman.words.entry import Entry
from hangman.words.languages import find_language
from hangman.words.packs import read_pack, topic_of, topic_packs
from hangman.words.topics import topic_name

T = TypeVar("T")
Words = tuple[Entry, ...]
COUNTRY_SHARE = 1 / 20  # Of all topics, at most. A language has far more of them than that.
FEWEST_READABLE = 10
LATIN = "abcdefghijklmnopqrstuvwxyz"


def alphabet_of(language: str, base_letters: bool = False) -> Alphabet:
    alphabet = find_language(language).alphabet
    alphabet = OldAlphabet.of(alphabet) if language.endswith(OLD) else alphabet
    return alphabet.with_base_letters() if base_letters else alphabet


def open_keys(alphabet: Alphabet, words: Iterable[str] = ()) -> tuple[str, ...]:
    """Keys for a secret that is in no list. Polish has no X, but a Pole may choose "taxi"."""
    return alphabet.keyboard([*words, LATIN if "a" in alphabet.keys else ""])


@lru_cache(maxsize=8)
def built_in(language: str, pack: str | None = None, level: str | None = None) -> Words:
    if level:
        return at_level(built_in(language, pack), language, level)
    packs = [pack] if pack else topic_packs(language)
    return tuple({entry.word: entry for pack in packs for entry in read_pack(pack)}.values())


def listed(setup: Setup, player: Player) -> Words:
    """The player's own list, if the setup names one."""
    if setup.list_name is None:
        return ()
    if not (words := player.household.entries(setup.list_name, words_of)):
        name = list_title(setup.list_name)
        raise Mistake("The list {name!r} is no longer kept: open it again.", name=name)
    return words


def words_of(rows: Any) -> Words:
    return tuple(Entry(*row) for row in rows)


def entry_of(played: Played) -> Entry:
    return Entry(played.word, played.clue, played.topic, played.picture)


def title_of(setup: Setup) -> Text:
    if setup.word is not None:
        return _("Your word")
    if setup.list_name is not None:
        return list_title(setup.list_name)
    return topic_name(topic_of(setup.pack)) if setup.pack else _("All topics")


def list_title(name: str) -> str:
    """A list from the command line is kept under its whole path."""
    return PurePath(name).name if PurePath(name).is_absolute() else name


def at_level(
    words: Words,
    language: str,
    level: str | None,
    grade: Callable[[Words, str], list[str]] = levels_of,
) -> Words:
    if level is None:
        return words
    graded = zip(words, grade(words, language), strict=True)
    if fitting := tuple(entry for entry, its_level in graded if its_level == level):
        return fitting
    raise Mistake("None of these words has that level: choose another level or other words.")


def readable(words: Words, language: str, clue_language: str | None = None) -> Words:
    """The words whose clue is not left in English for a player of another language, if they are
    enough for a game."""
    if language != "en" or (clue_language or menu_language()) == "en":
        return words
    kept = tuple(it for it in words if translated(it, language, clue_language) is not it)
    return kept if len(kept) >= FEWEST_READABLE else words


def with_few_countries(words: Words, seed: object) -> Words:
    others, countries = _countries_apart(words)
    most = round(len(others) * COUNTRY_SHARE)
    return others + shuffled(countries, seed)[:most] if countries else words


def _countries_apart(words: Words) -> tuple[Words, Words]:
    """Only where they are among other topics, and too many."""
    countries = tuple(entry for entry in words if entry.topic == "countries")
    if len(words) * COUNTRY_SHARE < len(countries) < len(words):
        return tuple(entry for entry in words if entry.topic != "countries"), countries
    return words, ()


def draw_built_in(words: Words, language: str, player: Player, chance: Random) -> Entry:
    """Countries go round by themselves, or they would all be left for the end."""
    others, countries = _countries_apart(words)
    is_country = countries and chance.random() < COUNTRY_SHARE
    return draw_unseen(countries if is_country else others, language, player, chance)


def shuffled(entries: Sequence[T], seed: object) -> tuple[T, ...]:
    return tuple(Random(str(seed)).sample(entries, len(entries)))


def draw_unseen(words: Words, language: str, player: Player, chance: Random) -> Entry:
    """No word comes twice until all are used up, however many sittings that takes."""
    seen = player.dealt(language)
    fresh = [entry for entry in words if entry.word not in seen]
    if not fresh:
        seen -= {entry.word for entry in words}
    entry = chance.choice(fresh or words)
    player.set_dealt(language, seen | {entry.word})
    return entry
