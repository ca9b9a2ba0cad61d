"""The solver as a player: a letter for any position, and whole games."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from math import prod
from typing import NamedTuple

from hangman.game.alphabet import Alphabet
from hangman.game.tiles import is_letter
from hangman.solver.index import Index, Pattern, Position, Shelf, spell
from hangman.solver.letter_model import LetterModel
from hangman.solver.prior import Prior
from hangman.solver.scales import Scales
from hangman.solver.search import MISS, Family, OutOfWork, Search

WIDTH, DEEP_WIDTH = 3, 5
HINT_BUDGET = 60_000  # About one unit for each word that the search looks at.
LIVES = 6


class Advice(NamedTuple):
    letter: str
    chances: dict[str, float]  # Of a hit, for each untried letter.
    parts: list[list[str]]  # The words that fit: one list, or one for each word of a phrase.
    shares: list[list[float]]  # How likely each of those is.


class Game(NamedTuple):
    word: str
    guesses: str
    misses: int


class Solver:
    def __init__(self, dictionary: Iterable[str], alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        self.spellings: dict[str, str] = {}
        for word in dictionary:
            self.spellings.setdefault(spell(word, alphabet), word)
        self.index = Index(self.spellings)
        self._scales = lru_cache(maxsize=32)(partial(_scales, self.spellings))

    @cached_property
    def frequencies(self) -> Counter[str]:
        """How often each letter stands in the dictionary."""
        counts = Counter("".join(self.spellings))
        letters = sorted({*self.alphabet.keys, *filter(is_letter, counts)})
        return Counter({letter: counts[letter] for letter in letters})

    @cached_property
    def model(self) -> LetterModel:
        return LetterModel(self.spellings)

    def advise(
        self, position: Position, prior: Prior | None = None, budget: int = HINT_BUDGET
    ) -> Advice | None:
        """The best letter, or None if no blank or no letter is left.

        With a `prior`, it is the likeliest to hit. Without, all words are alike, and it is the
        one that loses fewest of them, as far as `budget` can tell.
        """
        untried = [letter for letter in self.frequencies if letter not in position.tried]
        if not untried or None not in position.pattern:
            return None
        patterns = [position.pattern]
        fits = [self._fitting(position.pattern, position)]
        if not fits[0]:
            patterns = _unfinished_words(position.pattern)
            fits = [self._fitting(pattern, position) for pattern in patterns]

        in_phrase = patterns != [position.pattern]
        parts = [
            self._scales(self.index.shelf(len(pattern)), prior, in_phrase).weigh(words)
            for pattern, words in zip(patterns, fits, strict=True)
        ]
        odds = [part.chances for part in parts]
        unknown = [it for it, words in zip(patterns, fits, strict=True) if not words]
        if unknown:
            rest = tuple(tile for pattern in unknown for tile in (*pattern, " "))[:-1]
            odds.append(self.model.chances(rest, untried))
        chances = {it: 1 - prod(1 - part.get(it, 0) for part in odds) for it in untried}
        letter = max(untried, key=chances.__getitem__)
        if len(parts) == 1 and not (unknown or prior):
            seen = {*position.tried, *filter(None, position.pattern)}
            words = self.index.shelf(len(patterns[0])).words_in(fits[0])
            letter = _search(words, position.lives, seen, budget) or letter
        return Advice(letter, chances, [it.words for it in parts], [it.shares for it in parts])

    def play_all(self, words: Sequence[str], width: int = WIDTH) -> Iterator[Game]:
        """Play each word at six lives. Words of a shape come together, as they share a search."""
        # A player would see the whole list's keys, even those that no known word has.
        self.frequencies.update(dict.fromkeys(self.alphabet.keyboard(words), 0))
        by_shape: dict[Pattern, list[str]] = defaultdict(list)
        for word in words:
            keys = spell(word, self.alphabet)
            by_shape[(None,) * len(keys) if keys.isalpha() else _board(keys, "")].append(word)
        for shape, group in by_shape.items():
            shelf = self.index.shelf(len(shape))
            search = Search(shelf.words_in(shelf.fitting(shape, ())), width)
            for word in group:
                yield self._play(word, search, set(filter(None, shape)))

    def _play(self, word: str, search: Search, seen: set[str]) -> Game:
        keys, guesses, lives = spell(word, self.alphabet), "", LIVES
        hidden: dict[str, int] = {}
        for place, key in enumerate(keys):
            if key not in seen:
                hidden[key] = hidden.get(key, MISS) | 1 << place
        family: Family | None = search.root if search.root.words else None
        while hidden and lives:
            if family and family.words == (keys,):  # No other word fits: the rest is spelling.
                return Game(word, guesses + "".join(hidden), LIVES - lives)
            if family:
                letter = search.best_letter(family, lives, seen)
                family = search.reply(family, letter, hidden.get(letter, MISS))
            elif advice := self.advise(Position(_board(keys, guesses), frozenset(guesses), lives)):
                letter = advice.letter
            else:
                break
            guesses += letter
            seen.add(letter)
            lives -= not hidden.pop(letter, MISS)
        return Game(word, guesses, LIVES if hidden else LIVES - lives)

    def _fitting(self, pattern: Pattern, position: Position) -> int:
        shelf = self.index.shelf(len(pattern))
        fits = shelf.fitting(pattern, position.tried)
        for wrong in position.wrong_words:
            keys = self.alphabet.letters_of(wrong)
            if len(keys) == sum(tile is None or is_letter(tile) for tile in pattern):
                letters = iter(keys)
                named = tuple(next(letters) if not it or is_letter(it) else it for it in pattern)
                alike = shelf.fitting(named, ())  # With other marks, it is another word.
                written = (self.spellings[it] for it in shelf.words_in(alike))
                if any(self.alphabet.is_named(it, wrong) for it in written):
                    fits &= ~alike
        return fits


def _scales(
    spellings: dict[str, str], shelf: Shelf, prior: Prior | None, in_phrase: bool
) -> Scales:
    weights = prior.weights(shelf.words, in_phrase) if prior else [1.0] * len(shelf.words)
    return Scales(shelf, [spellings[word] for word in shelf.words], weights)


def _search(words: list[str], lives: int, seen: set[str], budget: float) -> str | None:
    """Search ever more widely, and keep the answer of the last search that the budget covers."""
    letter = None
    with suppress(OutOfWork):
        for width in (WIDTH, DEEP_WIDTH, len(set("".join(words)))):
            # A search looks at each word some hundred times. One that cannot end need not start.
            if len(words) * 100 > budget:
                break
            search = Search(words, width, budget)
            letter = search.best_letter(search.root, lives, seen)
            budget = search.budget
    return letter


def _board(keys: str, tried: str) -> Pattern:
    return tuple(key if key in tried or not is_letter(key) else None for key in keys)


def _unfinished_words(pattern: Pattern) -> list[Pattern]:
    shape = "".join("a" if tile is None or is_letter(tile) else tile for tile in pattern)
    words = (pattern[found.start() : found.end()] for found in re.finditer("a+(?:'a+)*", shape))
    return [word for word in words if None in word]
