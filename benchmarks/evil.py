"""The misses that the evil keeper forces on W, beside keeping the largest family."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from statistics import mean
from string import ascii_lowercase
from time import perf_counter
from typing import NamedTuple

from corpus import read_w

from hangman import evil_round
from hangman.game.keeper import Guess
from hangman.game.round import Round
from hangman.game.tiles import Tiles
from hangman.solver.evil import EvilKeeper

LENGTHS = range(4, 9)
SEEDS = range(10)
BY_FREQUENCY = "esiarntolcdugpmhbyfvkwzxjq"

# From the words that still fit and the letters not yet tried, in alphabetical order.
Guesser = Callable[[Sequence[str], list[str], Random], str]


class LargestFamily(NamedTuple):
    """The usual evil keeper. It prefers a miss where families tie."""

    words: tuple[str, ...]

    @property
    def secret(self) -> Tiles:
        return tuple(self.words[0])

    def conceding(self, letter: str) -> "LargestFamily":
        raise NotImplementedError("No guesser here buys a letter.")

    def facing(self, guess: Guess, lives: int) -> "LargestFamily":
        families: dict[tuple[int, ...], list[str]] = {}
        for word in self.words:
            places = tuple(place for place, tile in enumerate(word) if tile == guess.letters)
            families.setdefault(places, []).append(word)
        largest = max(families, key=lambda places: (len(families[places]), -len(places)))
        return LargestFamily(tuple(families[largest]))


def most_common(words: Sequence[str], letters: list[str], random: Random) -> str:
    counts = Counter(letter for word in words for letter in set(word))
    return max(letters, key=lambda letter: counts[letter])


def reversed_ties(words: Sequence[str], letters: list[str], random: Random) -> str:
    return most_common(words, letters[::-1], random)


def fixed_order(words: Sequence[str], letters: list[str], random: Random) -> str:
    return min(letters, key=BY_FREQUENCY.index)


def rough_order(words: Sequence[str], letters: list[str], random: Random) -> str:
    """Like a person who knows only roughly which letters are common."""
    return min(letters, key=lambda letter: random.gauss(BY_FREQUENCY.index(letter), 2))


def vowels_first(words: Sequence[str], letters: list[str], random: Random) -> str:
    """Vowels until one is found, and then the most common letter."""
    vowels = [vowel for vowel in "eaoiu" if vowel in letters]
    found = set(words[0]) & set("eaoiu") - set(vowels)
    return vowels[0] if vowels and not found else most_common(words, letters, random)


def few_words(words: Sequence[str], letters: list[str], random: Random) -> str:
    """Like a person who can think of only five words that fit."""
    return most_common(random.choices(words, k=5), random.sample(letters, len(letters)), random)


def hunches(words: Sequence[str], letters: list[str], random: Random) -> str:
    """Like a person who half the time just tries a common letter."""
    if random.random() < 0.5:
        return random.choice(sorted(letters, key=BY_FREQUENCY.index)[:4])
    return few_words(words, letters, random)


GUESSERS: list[tuple[str, Guesser, range]] = [
    ("Most common letter, ties alphabetical", most_common, range(1)),
    ("Most common letter, ties reversed", reversed_ties, range(1)),
    ("Fixed frequency order", fixed_order, range(1)),
    ("Vowels first", vowels_first, range(1)),
    (f"Rough frequency order (mean of {len(SEEDS)})", rough_order, SEEDS),
    (f"Thinks of five words (mean of {len(SEEDS)})", few_words, SEEDS),
    (f"Half hunches (mean of {len(SEEDS)})", hunches, SEEDS),
]


def play(round: Round, guesser: Guesser, seed: int, seconds: list[float]) -> int:
    """The misses made on the way to the whole word. Each move's time goes into `seconds`."""
    letters, random = list(ascii_lowercase), Random(seed)
    while not round.outcome:
        assert isinstance(round.keeper, EvilKeeper | LargestFamily)
        letter = guesser(round.keeper.words, letters, random)
        letters.remove(letter)
        start = perf_counter()
        round = round.guess(letter)
        seconds.append(perf_counter() - start)
    return round.how_many("miss", words=False)


def main() -> None:
    w = read_w()
    lists = [tuple(word for word in w if len(word) == length) for length in LENGTHS]
    ours = [evil_round(words, lives=26) for words in lists]
    usual = [ours[0]._replace(keeper=LargestFamily(words)) for words in lists]
    print("| Misses at lengths 4 to 8, in all | Largest family | Look-ahead | Its slowest move |")
    print("| --- | --- | --- | --- |")
    for name, guesser, seeds in GUESSERS:
        seconds: list[float] = []
        before, after = (
            mean(sum(play(round, guesser, seed, times) for round in rounds) for seed in seeds)
            for rounds, times in ((usual, []), (ours, seconds))
        )
        print(f"| {name} | {before:g} | {after:g} | {1000 * max(seconds):.0f} ms |")


if __name__ == "__main__":
    main()
