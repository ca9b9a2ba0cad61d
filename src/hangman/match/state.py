"""Where a match stands, and all else that a mode may look at."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from random import Random
from typing import Any, NamedTuple

from hangman.match.deck import Words
from hangman.match.puzzle import Puzzle
from hangman.match.setup import Setup
from hangman.progress.played import Played
from hangman.progress.players import Player


class Spelling(NamedTuple):
    is_alone: bool = False  # There was no round before it.
    is_covered: bool | None = None  # None until the player has looked or covered.
    has_peeked: bool = False
    wrong: tuple[str, ...] = ()
    is_done: bool = False

    @property
    def is_tried(self) -> bool:
        return self.is_done or bool(self.wrong)

    @property
    def is_right(self) -> bool:
        """At the first try, and from memory."""
        return not (self.wrong or self.has_peeked)

    def noted_on(self, played: Played) -> Played:
        if not self.is_tried:
            return played
        return played._replace(spelt=self.is_right, typed=self.wrong)


class State(NamedTuple):
    setup: Setup
    words: Words = ()  # What the match was dealt, if it has words of its own.
    length: int | None = None  # In rounds, before any second try. None goes on and on.
    number: int = 0  # Of the latest round.
    puzzle: Puzzle | None = None
    spelling: Spelling | None = None  # Of the puzzle's word, once that has begun.
    solved: int = 0
    lost: int = 0
    retry: Words = ()  # The words of a second try.
    is_over: bool = False
    notes: Mapping[str, Any] = {}  # The mode's own, as JSON.

    @property
    def dealt(self) -> Puzzle:
        """The puzzle, where there is sure to be one."""
        assert self.puzzle
        return self.puzzle

    @property
    def is_last_round(self) -> bool:
        return self.length is not None and self.number >= self.length + len(self.retry)

    @property
    def is_guessing(self) -> bool:
        return bool(self.puzzle and not (self.puzzle.round.outcome or self.spelling))

    @property
    def is_decided(self) -> bool:
        """Whether the latest word has a result."""
        if self.spelling and self.spelling.is_alone:
            return self.spelling.is_tried
        return bool(self.puzzle and self.puzzle.round.outcome)

    @property
    def is_counted(self) -> bool:
        """Whether the latest word is on the score."""
        return self.solved + self.lost >= self.number

    @property
    def owes_spelling(self) -> bool:
        if self.spelling:
            return not self.spelling.is_done
        return self.setup.spell and self.is_decided and not self.is_over

    def noting(self, **notes: object) -> "State":
        return self._replace(notes={**self.notes, **notes})


class Context(NamedTuple):
    id: str
    player: Player
    today: date
    played: Sequence[Played] = ()  # This match's rounds.
    can_speak: Callable[[str], bool] = lambda language: False

    def seed(self, setup: Setup) -> object:
        return self.id if setup.seed is None else setup.seed

    def chance(self, state: State) -> Random:
        return Random(f"{self.seed(state.setup)} {state.number}")
