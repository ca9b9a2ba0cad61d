"""A finished round, as it is kept."""

from datetime import date
from typing import Any, NamedTuple


class Played(NamedTuple):
    day: str  # An ISO date.
    mode: str
    language: str
    topic: str | None
    word: str
    clue: str | None
    picture: str | None
    rules: str  # Empty for a word that was only spelt.
    moves: tuple[str, ...]
    misses: int
    helped: int
    won: bool
    is_apart: bool = False  # A friend's round, or a cheat's: it says nothing of this player.
    spelt: bool | None = None  # Right at the first try, with no peek; if it was written.
    typed: tuple[str, ...] = ()  # The wrong tries.
    is_dropped: bool = False  # From the word book.

    @property
    def is_missed(self) -> bool:
        return not self.won or self.spelt is False

    @property
    def wants_another_try(self) -> bool:
        return self.is_missed or "?letter" in self.moves

    @classmethod
    def of(cls, record: dict[str, Any]) -> "Played":
        played = cls(**record)
        played = played._replace(misses=int(played.misses), helped=int(played.helped))
        day = str(date.fromisoformat(played.day))
        return played._replace(day=day, moves=tuple(played.moves), typed=tuple(played.typed))
