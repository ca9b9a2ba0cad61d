"""Which letters follow which: the way to guess at a word that the dictionary lacks.

A 7-gram model with Kneser-Ney smoothing, summed over the likeliest ways to fill the blanks.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from operator import mul
from unicodedata import category

EDGE = " "  # Stands before and after every word.
BLANK = "\0"
CONTEXT = 6  # How many characters the next one depends on.
DISCOUNT = 0.75  # Taken from each count and left to a shorter context...
DOUBT = 1.5  # ...with this much more, since a new word is new somewhere.
WIDTH = 200  # The number of fillings that go on from one tile to the next...
BUDGET = 1000  # ...and from all tiles together, so that a long phrase is quick too.

Memo = dict[tuple[str, str], list[float]]  # Smoothed odds, which last for one call.
# For each context that a filling can end in: its weight, and the share that lacks each letter.
Beam = dict[str, tuple[float, list[float]]]


class LetterModel:
    def __init__(self, words: Iterable[str]) -> None:
        texts = [EDGE + word + EDGE for word in _split(EDGE.join(words))]
        # A run of letters counts once for each character found before it, not for each word,
        # so that "walk", "walks" and "walked" are not three votes for "alk".
        followers: defaultdict[str, str] = defaultdict(str)
        runs = {t[i : i + CONTEXT + 2] for t in texts for i in range(len(t) - CONTEXT - 1)}
        for size in range(CONTEXT, -1, -1):
            for run in runs:
                followers[run[1:-1]] += run[-1]
            if size:
                # Nothing comes before an opening, so it counts by the two characters after it.
                openings = {text[: size + 3] for text in texts if len(text) > size}
                for run in openings:
                    followers[run[:size]] += run[size]
                runs = {run[1:] for run in runs} | {run[: size + 1] for run in openings}
        self._followers = dict(followers)

    def chances(self, pattern: Sequence[str | None], untried: Sequence[str]) -> dict[str, float]:
        """For each untried letter, the chance that it is in at least one blank."""
        letters = "".join(dict.fromkeys(untried))
        words = [w for w in _split("".join(tile or BLANK for tile in pattern)) if BLANK in w]
        absent = [1.0] * len(letters)
        if letters and words:
            width = max(2, min(WIDTH, BUDGET // sum(map(len, words))))
            memo: Memo = {}
            for word in words:
                absent = list(map(mul, absent, self._absent(word, letters, width, memo)))
        return {letter: max(0.0, 1 - a) for letter, a in zip(letters, absent, strict=True)}

    def _absent(self, word: str, letters: str, width: int, memo: Memo) -> list[float]:
        """The chance that each of `letters` is in no blank of `word`."""
        beam: Beam = {EDGE: (1.0, [1.0] * len(letters))}
        for tile in word + EDGE:
            options = letters if tile == BLANK else tile
            scores = {
                context: [weight * p for p in self._odds(context, options, memo)]
                for context, (weight, _) in beam.items()
            }
            following: Beam = {}
            for weight, context, choice in _likeliest(scores, width):
                lacks = beam[context][1]
                if tile == BLANK:
                    lacks = lacks.copy()
                    lacks[choice] = 0.0
                # Fillings that end alike have the same future, so they go on as one.
                ending = (context + options[choice])[-CONTEXT:]
                while ending and ending not in self._followers:
                    ending = ending[1:]
                if ending in following:
                    more, others = following[ending]
                    weight += more
                    share = more / weight
                    lacks = [a + share * (b - a) for a, b in zip(lacks, others, strict=True)]
                following[ending] = weight, lacks
            beam = following
        weights, shares = zip(*beam.values(), strict=True)
        total = sum(weights)
        return [sum(map(mul, weights, column)) / total for column in zip(*shares, strict=True)]

    def _odds(self, context: str, options: str, memo: Memo) -> list[float]:
        """The chance that each of `options` comes next after `context`."""
        if (context, options) not in memo:
            seen = self._followers.get(context, "")
            kinds, total = set(seen), len(seen) + DOUBT
            spare = (DOUBT + DISCOUNT * len(kinds)) / total
            if context:
                odds = [spare * p for p in self._odds(context[1:], options, memo)]
            else:
                odds = [spare / (len(kinds) + 1)] * len(options)
            for character in kinds:
                if character in options:
                    odds[options.index(character)] += (seen.count(character) - DISCOUNT) / total
            memo[context, options] = odds
        return memo[context, options]


def _likeliest(scores: dict[str, list[float]], width: int) -> list[tuple[float, str, int]]:
    """The best `width` scores, rescaled so that a very long word does not round to nothing."""
    best = sorted(chain.from_iterable(scores.values()), reverse=True)[:width]
    kept = [
        (score / best[0], context, choice)
        for context, row in scores.items()
        for choice, score in enumerate(row)
        if score >= best[-1]
    ]
    return sorted(kept, reverse=True)[: 2 * width]  # Room for ties, within a bound.


def _split(text: str) -> list[str]:
    """The words between spaces, punctuation and symbols."""
    return text.translate({ord(c): EDGE for c in set(text) if category(c)[0] in "PS"}).split()
