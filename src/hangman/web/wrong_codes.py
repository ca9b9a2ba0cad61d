"""Slowing the guessing of join codes, without locking out a school that shares one address."""

from collections import Counter
from time import monotonic

PER_BROWSER, PER_ADDRESS = 10, 600  # In a minute.


class WrongCodes:
    def __init__(self) -> None:
        self._minute = 0
        self._counts: Counter[str] = Counter()

    def are_too_many(self, browser: str, address: str) -> bool:
        if (minute := int(monotonic() // 60)) != self._minute:
            self._minute, self._counts = minute, Counter()
        return self._counts[browser] >= PER_BROWSER or self._counts[address] >= PER_ADDRESS

    def add(self, browser: str, address: str) -> None:
        self._counts.update((browser, address))
