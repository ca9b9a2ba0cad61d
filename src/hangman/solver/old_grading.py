"""Levels by luck with letters. Frozen: a released store's open list game is dealt again by them."""

from collections import Counter
from math import log2

from hangman.solver.index import spell
from hangman.solver.player import Solver

EASY_BELOW, HARD_FROM = 4.4, 5.7
# With the first dictionary. Any other English pack came later, and would shift the grades.
ENGLISH_PACKS = (
    *("actions", "animals", "birds", "body", "clothes", "countries", "describing-words"),
    *("fairy-tales", "feelings", "food", "fruit-and-vegetables", "history", "home"),
    *("jobs", "kitchen", "landscapes", "maths", "minibeasts", "music", "places", "plants"),
    *("proverbs", "school", "science", "sea-life", "space", "sports", "tools", "toys-and-games"),
    *("transport", "weather"),
)


class OldGrader:
    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        ranked = [letter for letter, _ in solver.frequencies.most_common()]
        self._rarity = {letter: rank / len(ranked) for rank, letter in enumerate(ranked)}
        self._gaps: dict[int, Counter[str]] = {}

    def level(self, word: str) -> str:
        score = self.score(word)
        return "easy" if score < EASY_BELOW else "medium" if score < HARD_FROM else "hard"

    def score(self, word: str) -> float:
        """Few letters give few hits, rare ones are tried late, and neighbours are a lottery."""
        keys = spell(word, self._solver.alphabet)
        rarities = [self._rarity.get(key, 1) for key in sorted(set(keys)) if key.isalpha()]
        return (12 + 8 * sum(rarities)) / len(rarities) + 0.6 * log2(1 + self._neighbours(keys))

    def _neighbours(self, keys: str) -> int:
        """How many words of the dictionary differ from `keys` in just one place."""
        if len(keys) not in self._gaps:
            words = self._solver.index.shelf(len(keys)).words
            self._gaps[len(keys)] = Counter([gap for word in words for gap in _with_gaps(word)])
        itself = len(keys) if keys in self._solver.spellings else 0
        return sum(map(self._gaps[len(keys)].__getitem__, _with_gaps(keys))) - itself


def _with_gaps(word: str) -> list[str]:
    return [f"{word[:place]}\0{word[place + 1 :]}" for place in range(len(word))]
