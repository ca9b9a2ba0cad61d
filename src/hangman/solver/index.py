"""Finding the words that fit a position. A set of words is one integer, with a bit for each."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import compress
from typing import NamedTuple, TypeVar

from hangman.game.alphabet import Alphabet
from hangman.game.round import Round
from hangman.game.tiles import is_letter, split_tiles

T = TypeVar("T")
BITS = bytes.maketrans(b"01", b"\0\1")
Pattern = tuple[str | None, ...]  # A key for each letter that shows, and None for each blank.


class Position(NamedTuple):
    """What a player sees."""

    pattern: Pattern
    tried: frozenset[str]
    lives: int = 6
    wrong_words: frozenset[str] = frozenset()

    @classmethod
    def of(cls, round: Round) -> "Position":
        guesses = [turn.guess for turn in round.turns]
        tiles = zip(round.keeper.secret, round.hidden, strict=True)
        return cls(
            tuple(
                None if key in hidden else key
                for tile, hidden in tiles
                for key in spell(tile, round.alphabet)
            ),
            frozenset(guess.letters for guess in guesses if not guess.is_word),
            round.lives,
            frozenset(guess.letters for guess in guesses if guess.is_word),
        )


def spell(word: str, alphabet: Alphabet) -> str:
    """`word` with each tile as the keys that reveal it, or as itself if it starts revealed."""
    if word.isascii() and word.islower():
        return word
    keys = (alphabet.keys_of(tile) or tile[0] for tile in split_tiles(word))
    return "".join(keys).replace("’", "'")


class Shelf:
    """The words of one length."""

    def __init__(self, words: list[str]) -> None:
        self.words = words
        self._at = [_sets_by_character(column) for column in zip(*words, strict=True)]
        self.holding: dict[str, int] = defaultdict(int)
        self._lettered = [0] * len(self._at)
        for place, sets in enumerate(self._at):
            for character, found in sets.items():
                if is_letter(character):
                    self.holding[character] |= found
                    self._lettered[place] |= found

    def fitting(self, pattern: Pattern, tried: Collection[str]) -> int:
        if not self.words:
            return 0
        fits = (1 << len(self.words)) - 1
        for shown, sets, lettered in zip(pattern, self._at, self._lettered, strict=True):
            fits &= sets.get(shown, 0) if shown else lettered
        blanks = [sets for shown, sets in zip(pattern, self._at, strict=True) if not shown]
        ruled_out = 0
        for letter in tried:
            if letter in pattern:  # A hit shows in all its places, so no blank hides another.
                for sets in blanks:
                    ruled_out |= sets.get(letter, 0)
            else:
                ruled_out |= self.holding.get(letter, 0)
        return fits ^ (fits & ruled_out)

    def counts(self, fits: int, tried: Collection[str]) -> dict[str, int]:
        """How many of the words in `fits` hold each untried letter."""
        holding = self.holding.items()
        return {it: (fits & found).bit_count() for it, found in holding if it not in tried}

    def words_in(self, fits: int) -> list[str]:
        return among(self.words, fits)


class Index:
    def __init__(self, words: Iterable[str]) -> None:
        self._by_length: dict[int, list[str]] = defaultdict(list)
        self._shelves: dict[int, Shelf] = {}
        for word in sorted(words):
            self._by_length[len(word)].append(word)

    def shelf(self, length: int) -> Shelf:
        if length not in self._shelves:
            self._shelves[length] = Shelf(self._by_length[length])
        return self._shelves[length]


def among(items: Iterable[T], fits: int) -> list[T]:
    """Those whose bits are set.

    >>> among("abc", 0b110)
    ['b', 'c']
    """
    return list(compress(items, f"{fits:b}"[::-1].encode().translate(BITS)))


def _sets_by_character(column: tuple[str, ...]) -> dict[str, int]:
    # Setting bits in an integer one by one would copy it each time.
    bits: dict[str, bytearray] = defaultdict(lambda: bytearray(len(column) // 8 + 1))
    for number, character in enumerate(column):
        bits[character][number >> 3] |= 1 << (number & 7)
    return {character: int.from_bytes(found, "little") for character, found in bits.items()}
