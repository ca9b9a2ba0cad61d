"""The letter that loses the fewest words, by branch and bound over the most common letters."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import filterfalse
from math import inf

Words = tuple[str, ...]
Places = int  # A bit for each place where a letter stands, so 0 is a miss.
MISS = 0


class OutOfWork(Exception):
    """The search has used up its budget."""


class Family:
    """The words that fit one position, and what the search has learnt about them."""

    __slots__ = ("best", "exact", "fixed", "floor", "hits", "missed", "misses", "options", "words")

    def __init__(self, words: Words, fixed: str = "") -> None:
        self.words = words
        self.fixed = fixed  # Letters that all the words hold, in the same places.
        self.options: list[tuple[int, str]] | None = None  # Words that lack it, and the letter.
        self.missed: dict[str, Family] = {}
        self.hits: dict[str, dict[Places, Family]] = {}
        self.misses: int | None = None
        self.floor: dict[int, int] = {}  # By lives left: at least so many words are lost.
        self.exact = 0  # A bit for each of those that is the true number.
        self.best: dict[int, str] = {}


class Search:
    """Over words of one shape, trying the `width` most common letters at each step."""

    def __init__(self, words: Iterable[str], width: int, budget: float = inf) -> None:
        self.width, self.budget = width, budget
        self.root = Family(tuple(words))
        self._families: dict[Words, Family] = {}
        self._letters = {word: "".join(set(word)) for word in self.root.words}
        self._places: dict[str, dict[str, Places]] = defaultdict(dict)
        self._spend(4 * len(self.root.words))
        for word in self.root.words:
            for place, letter in enumerate(word):
                places = self._places[letter]
                places[word] = places.get(word, MISS) | 1 << place

    def best_letter(self, family: Family, lives: int, seen: set[str]) -> str:
        """The letter to play. `seen` holds what was tried and what started revealed."""
        if len(family.words) == 1:
            return next(letter for letter in family.words[0] if letter not in seen)
        options = self._options(family)
        if not seen.issuperset(family.fixed):
            return min(set(family.fixed) - seen)
        if len(options) == 1 or len(family.words) == 2:
            return options[0][1]
        if lives not in family.best:
            least = self.lost(family, lives, len(family.words) + 1)
            by_misses = sorted(options, key=lambda option: self._misses_after(family, *option))
            wins = (it for it in by_misses if self._after(family, *it, lives, least + 1) == least)
            _, family.best[lives] = next(wins)
        return family.best[lives]

    def reply(self, family: Family, letter: str, answer: Places) -> Family | None:
        """The words that are left after `answer`, if any are."""
        if len(family.words) == 1 or letter in family.fixed:
            return family if self._places[letter].get(family.words[0], MISS) == answer else None
        rest = self._hits(family, letter).get(answer) if answer else self._missed(family, letter)
        return rest if rest and rest.words else None

    def lost(self, family: Family, lives: int, bound: int) -> int:
        """How many words best play loses; or, if that is `bound` or more, some number that is."""
        if len(family.words) <= lives:  # Each miss rules out a word, so the last is reached alive.
            return 0
        if lives == 0:
            return len(family.words)
        floor = family.floor.get(lives, 0)
        if floor >= bound or family.exact >> lives & 1:
            return floor
        least = bound
        for lacking, letter in self._options(family):
            if least <= floor or (lives == 1 and lacking >= least):
                break
            least = min(least, self._after(family, lacking, letter, lives, least))
        family.floor[lives] = least
        family.exact |= (least < bound) << lives
        return least

    def _after(self, family: Family, lacking: int, letter: str, lives: int, bound: int) -> int:
        # The miss alone rules most letters out, and then the hits need not even be sorted.
        total = lacking if lives == 1 else 0
        if 1 < lives <= lacking:
            total = self.lost(self._missed(family, letter), lives - 1, bound)
        if total < bound and len(family.words) - lacking > lives:
            for rest in self._hits(family, letter).values():
                if len(rest.words) > lives:
                    total += self.lost(rest, lives, bound - total)
                    if total >= bound:
                        break
        return total

    def _missed(self, family: Family, letter: str) -> Family:
        if letter not in family.missed:
            self._spend(10 + len(family.words) // 4)
            lacking = filterfalse(self._places[letter].__contains__, family.words)
            family.missed[letter] = self._family(tuple(lacking), family.fixed)
        return family.missed[letter]

    def _hits(self, family: Family, letter: str) -> dict[Places, Family]:
        if letter not in family.hits:
            self._spend(10 + len(family.words))
            places = self._places[letter]
            groups: dict[Places, list[str]] = defaultdict(list)
            for word in filter(places.__contains__, family.words):
                groups[places[word]].append(word)
            fixed = family.fixed + letter
            family.hits[letter] = {at: self._family(tuple(it), fixed) for at, it in groups.items()}
        return family.hits[letter]

    def _family(self, words: Words, fixed: str) -> Family:
        """Many orders of guesses leave the same words, and they share what is learnt."""
        return self._families.get(words) or self._families.setdefault(words, Family(words, fixed))

    def _options(self, family: Family) -> list[tuple[int, str]]:
        if family.options is None:
            words, size = family.words, len(family.words)
            self._spend(10 + size)
            letters = "".join(map(self._letters.__getitem__, words))
            open_letters = set(letters).difference(family.fixed)
            ranked = sorted([(size - letters.count(it), it) for it in open_letters])
            while ranked and ranked[0][0] == 0:
                if len(set(map(self._places[ranked[0][1]].__getitem__, words))) > 1:
                    del ranked[1:]  # It tells words apart and cannot miss: nothing is better.
                    break
                family.fixed += ranked.pop(0)[1]
            family.options = ranked[: self.width]
        return family.options

    def _misses_after(self, family: Family, lacking: int, letter: str) -> int:
        """The misses over all the words, if the most common letter is played from then on."""
        unsolved = [self._missed(family, letter)] if lacking > 1 else []
        if len(family.words) - lacking > 1:
            unsolved += [it for it in self._hits(family, letter).values() if len(it.words) > 1]
        for rest in unsolved:
            if rest.misses is None:
                rest.misses = self._misses_after(rest, *self._options(rest)[0])
            lacking += rest.misses
        return lacking

    def _spend(self, work: int) -> None:
        self.budget -= work
        if self.budget < 0:
            raise OutOfWork
