"""How likely each word is to be the secret, before any letter is tried."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

# A person thinks of a thing sooner than of another stem, and seldom of "walked" or "whether".
KINDS = {"thing": 3, "stem": 1, "name": 0.5, "form": 0.1}
FAVOURITE = 5  # What one topic pack has chosen, people choose too.
RAREST, COMMONEST = 1.5, 4.5  # Zipf. Past the second, everyone knows a word, and use adds nothing.
USUAL = (3.0, "stem")  # For a word of which nothing is known.
TOPIC_ODDS = 50  # That the secret is one of its topic's words, to one.
EVEN_LIST = 20  # A list so long is as likely as all other words. A shorter one would tell too much.

Familiar = Mapping[str, tuple[float, str]]  # A word's frequency on the Zipf scale, and its kind.


class Taste:
    """How readily people choose each word."""

    def __init__(
        self, words: Collection[str], familiar: Familiar, favourites: Collection[str] = ()
    ) -> None:
        self.familiar = familiar
        self.weights = {word: _weight(*familiar.get(word, USUAL)) for word in words}
        for word in favourites:
            self.weights[word] = FAVOURITE * _weight(familiar.get(word, USUAL)[0], "thing")
        self.total = sum(self.weights.values()) or 1


class Prior(NamedTuple):
    """People's taste, and the words that the player has reason to expect."""

    taste: Taste
    topic: frozenset[str] = frozenset()
    listed: frozenset[str] = frozenset()

    def weights(self, words: list[str], in_phrase: bool = False) -> list[float]:
        if in_phrase:  # Nobody picks "the" for a game, but phrases are full of it.
            return [10 ** (0.8 * self.taste.familiar.get(word, USUAL)[0]) for word in words]
        known, total = self.taste.weights, self.taste.total
        of_topic = total * TOPIC_ODDS / (len(self.topic) or 1)
        of_list = total / EVEN_LIST
        return [
            known.get(word, 0) + of_topic * (word in self.topic) + of_list * (word in self.listed)
            for word in words
        ]


def _weight(zipf: float, kind: str) -> float:
    """It goes by the square root of the frequency: a game calls for rarer words than talk does."""
    return float(KINDS[kind] * 10 ** (min(max(zipf, RAREST), COMMONEST) / 2))
