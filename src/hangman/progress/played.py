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
    rules: str
    moves: tuple[str, ...]
    misses: int
    helped: int
    won: bool
    is_apart: bool = False  # A friend's round, or a cheat's: it says nothing of this player.

    @classmethod
    def of(cls, record: dict[str, Any]) -> "Played":
        played = cls(**record)
        day, counts = date.fromisoformat(played.day), (int(played.misses), int(played.helped))
        return played._replace(
            day=str(day), moves=tuple(played.moves), misses=counts[0], helped=counts[1]
        )
