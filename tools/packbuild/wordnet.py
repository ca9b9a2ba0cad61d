"""What WordNet says about an English word."""

import re
from collections import Counter, defaultdict
from functools import cache
from typing import NamedTuple

from packbuild.sources import WORDNET, files

# Its files of animals, artifacts, the body, food, places, nature, people, plants and substances.
CONCRETE = (5, 6, 8, 13, 15, 17, 18, 20, 27)


class Sense(NamedTuple):
    is_concrete: bool
    words: list[str]
    gloss: str


@cache
def senses() -> dict[str, list[Sense]]:
    """By the word in small letters: the nouns first, and the commonest of them first."""
    found: dict[str, list[Sense]] = defaultdict(list)
    for part in ("noun", "verb", "adj", "adv"):
        by_offset = {}
        for line in _lines(f"data.{part}"):
            head, _, gloss = line.partition(" | ")
            offset, file, _, count, *rest = head.split()
            words = [re.sub(r"\(.*", "", it) for it in rest[: 2 * int(count, 16) : 2]]
            by_offset[offset] = Sense(int(file) in CONCRETE, words, gloss.partition('"')[0])
        for line in _lines(f"index.{part}"):
            word, _, count, *rest = line.split()
            found[word] += [by_offset[offset] for offset in rest[-int(count) :]]
    return dict(found)


def is_thing(word: str) -> bool:
    """Whether it is mostly a noun, and first of all for something that one can point at."""
    return senses()[word][0].is_concrete and _noun_lead()[word] >= 0


@cache
def _noun_lead() -> Counter[str]:
    """How much more often each word was tagged as a noun than as anything else."""
    lead: Counter[str] = Counter()
    for line in _lines("cntlist.rev"):
        key, _, count = line.split()
        word, _, sense = key.partition("%")
        lead[word] += int(count) if sense.startswith("1") else -int(count)
    return lead


def _lines(name: str) -> list[str]:
    text = files(WORDNET)[f"usr/share/wordnet/{name}"].decode()
    return [line for line in text.splitlines() if not line.startswith(" ")]
