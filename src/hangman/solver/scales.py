"""Weighing the words that fit. They may be thousands, so they are weighed as sets."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from hangman.solver.index import Shelf, among

GRAIN = 1024  # Weights are whole numbers of so small a part of 1.


class Weighed(NamedTuple):
    words: list[str]
    shares: list[float]  # How likely each word is.
    chances: dict[str, float]  # That the word holds each letter.


class Scales:
    def __init__(self, shelf: Shelf, written: Sequence[str], weights: Sequence[float]) -> None:
        """Each of the shelf's words as it is written, and its weight."""
        self._shelf, self._written = shelf, written
        self._weights = array("Q", [round(weight * GRAIN) for weight in weights])
        width = max(self._weights, default=0).bit_length()
        rows = "".join([bin(weight)[2:].zfill(width) for weight in self._weights])[::-1]
        # For each binary digit of a weight, the set of words in which it is 1.
        self._digits = [int(rows[place::width], 2) for place in range(width)]

    def weigh(self, fits: int) -> Weighed:
        if not fits:
            return Weighed([], [], {})
        digits = [(fits & it, place) for place, it in enumerate(self._digits) if fits & it]
        weights = among(self._weights, fits)
        total = sum(weights)
        chances = {
            letter: sum((holding & it).bit_count() << place for it, place in digits) / total
            for letter, holding in self._shelf.holding.items()
            if holding & fits
        }
        return Weighed(among(self._written, fits), [it / total for it in weights], chances)
