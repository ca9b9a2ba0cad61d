"""How hard a word is for a child: how long it is, and how little known."""

import re
from collections.abc import Iterable, Mapping

from hangman.game.alphabet import ANY_LANGUAGE, Alphabet
from hangman.solver.index import spell
from hangman.solver.prior import Familiar

EASY_BELOW, HARD_FROM = 7.5, 11.0  # In letters.
KNOWN_TO_ALL, MIDDLING, UNKNOWN = 4.7, 3.8, 2.0  # On the Zipf scale.
RARITY = 2.5  # The letters that a word is harder by, for being ten times as rare.
REST_OF_PHRASE = 0.2  # What a letter counts for outside the longest word.
USUAL_LENGTH = 6.8  # What another language's average word counts for.


class Grader:
    """`english` says how well known words are. Another language's go by their English meaning."""

    def __init__(
        self, english: Familiar, alphabet: Alphabet, glosses: Mapping[str, str] | None = None
    ) -> None:
        """`glosses` are the built-in words of a language other than English, with their clues."""
        self._english, self._alphabet = english, alphabet
        self._is_english = glosses is None
        self._glosses = {spell(word, alphabet): it for word, it in (glosses or {}).items()}
        # Finnish spends more tiles on a word than Hebrew, and its children are used to that.
        lengths = list(map(self._length, self._glosses))
        self._scale = USUAL_LENGTH * len(lengths) / sum(lengths) if lengths else 1

    def level(self, word: str, clue: str | None = None) -> str:
        score = self.score(word, clue)
        return "easy" if score < EASY_BELOW else "medium" if score < HARD_FROM else "hard"

    def score(self, word: str, clue: str | None = None) -> float:
        keys = spell(word, self._alphabet)
        zipf = self._zipf(keys) if self._is_english else self._zipf_of_meaning(keys, clue)
        rarity = KNOWN_TO_ALL - min(max(zipf, UNKNOWN), KNOWN_TO_ALL)
        parts = self._compound(keys) if self._is_english else keys
        return self._scale * self._length(parts) + RARITY * rarity

    def _compound(self, keys: str) -> str:
        """To a child, "toothbrush" is two short words."""
        cuts = (f"{keys[:at]} {keys[at:]}" for at in range(4, len(keys) - 2) if len(keys) < 14)
        return next((it for it in cuts if self._zipf(it) >= MIDDLING), keys)

    def _zipf(self, keys: str) -> float:
        """A phrase is as little known as its rarest word."""
        forms = ((word, word.removesuffix("'s")) for word in _words(keys))
        return min(map(self._first_known, forms), default=0)

    def _first_known(self, forms: Iterable[str]) -> float:
        return next((self._english[it][0] for it in forms if it in self._english), 0)

    def _zipf_of_meaning(self, keys: str, clue: str | None) -> float:
        gloss = spell(self._glosses.get(keys) or clue or "", ANY_LANGUAGE)
        if len(_words(gloss)) > 2:  # A description stands where English has much the same word.
            gloss = spell(keys, ANY_LANGUAGE) if keys in self._glosses else ""
        return self._zipf(gloss) or MIDDLING

    @staticmethod
    def _length(keys: str) -> float:
        lengths = [len(word.replace("'", "")) for word in _words(keys)] or [0]
        return max(lengths) + REST_OF_PHRASE * (sum(lengths) - max(lengths))


def _words(keys: str) -> list[str]:
    return re.findall(r"[^\W\d_]+(?:'[^\W\d_]+)*", keys)
