"""The simple strategies that the solver is measured against, as quick as plain Python allows."""

from collections import defaultdict
from collections.abc import Callable
from math import log2

Strategy = Callable[[list[str], str], str]


def partition(words: list[str], letter: str) -> dict[tuple[int, ...], list[str]]:
    groups = defaultdict(list)
    for word in words:
        places = [at for at, it in enumerate(word) if it == letter] if letter in word else []
        groups[tuple(places)].append(word)
    return groups


def most_common(words: list[str], tried: str) -> str:
    letters = "".join(map("".join, map(set, words)))
    return max(sorted(set(letters).difference(tried)), key=letters.count)


def greatest_entropy(words: list[str], tried: str) -> str:
    def lumpiness(letter: str) -> tuple[float, int]:
        groups = partition(words, letter)
        lumps = sum(len(group) * log2(len(group)) for group in groups.values())
        return round(lumps, 9), len(groups.get((), ()))

    return min(sorted(set("".join(words)).difference(tried)), key=lumpiness)


def words_lost(words: list[str], strategy: Strategy) -> int:
    def lost(words: list[str], tried: str, lives: int) -> int:
        if lives == 0 or len(words) == 1:
            return 0 if lives else len(words)
        letter = strategy(words, tried)
        groups = partition(words, letter).items()
        return sum(lost(group, tried + letter, lives - (not places)) for places, group in groups)

    by_length = defaultdict(list)
    for word in words:
        by_length[len(word)].append(word)
    return sum(lost(group, "", 6) for group in by_length.values())
