"""A match: one puzzle after another, and the tally of them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from hangman.game.round import Round
from hangman.game.rules import Rules
from hangman.play.advisor import Advisor
from hangman.play.deck import alphabet_of
from hangman.play.puzzle import Puzzle
from hangman.play.view import View
from hangman.words.entry import Entry

if TYPE_CHECKING:
    from hangman.solver.coach import Review


class Tally(NamedTuple):
    right_letters: int = 0
    wrong_letters: int = 0
    right_words: int = 0  # These two count whole-word guesses.
    wrong_words: int = 0
    solved: int = 0
    lost: int = 0

    def plus(self, round: Round) -> "Tally":
        return Tally(
            self.right_letters + round.how_many("hit", words=False),
            self.wrong_letters + round.how_many("miss", words=False),
            self.right_words + round.how_many("hit", words=True),
            self.wrong_words + round.how_many("miss", words=True),
            self.solved + (round.outcome == "won"),
            self.lost + (round.outcome == "lost"),
        )


class Deal(NamedTuple):
    entry: Entry
    language: str


class Match:
    """Plays `entries` in order. The modes deal in their own ways, and save as they go."""

    puzzle: Puzzle

    def __init__(
        self, entries: Sequence[Entry], language: str, rules: Rules, base_letters: bool = False
    ) -> None:
        self.entries, self.language = entries, language
        self.rules, self.base_letters = rules, base_letters
        self.length: int | None = len(entries)  # None for a match that goes on and on.
        self.number = 0
        self.tally = Tally()
        self.advisor = Advisor(entries)
        self._keyboards: dict[str, tuple[str, ...]] = {}

    @property
    def view(self) -> View:
        return self.puzzle.view

    @property
    def is_last_round(self) -> bool:
        return self.number == self.length

    def next_round(self) -> View:
        self._lay_out(self._deal())
        self.number += 1
        return self.view

    def guess(self, text: str) -> View:
        self._move_to(self.puzzle.guess(text))
        return self.view

    def help(self) -> View:
        """The next step of help. A suggestion is slow the first time."""
        step = self.puzzle.next_help
        self._move_to(self.puzzle.help())
        if step == "letter":
            return self.view
        news = self.advisor.suggestion(self.puzzle.round, self.language) if step != "clue" else ""
        return self.view._replace(news=news, latest=None)

    def review(self) -> "Review":
        """What the coach makes of the round. This is slow."""
        return self.advisor.review(self.puzzle.round, self.language)

    def _deal(self) -> Deal:
        return Deal(self.entries[self.number], self.language)

    def _lay_out(self, deal: Deal) -> None:
        alphabet = alphabet_of(deal.language, self.base_letters)
        if deal.language not in self._keyboards:
            self._keyboards[deal.language] = alphabet.keyboard(self._words_in(deal.language))
        # A secret from outside the list has to be winnable too.
        keyboard = alphabet.keyboard([*self._keyboards[deal.language], deal.entry.word])
        self.puzzle = Puzzle.of(deal.entry, self.rules, alphabet, keyboard)
        self.language = deal.language

    def _words_in(self, language: str) -> list[str]:
        return [entry.word for entry in self.entries]

    def _move_to(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        if puzzle.round.outcome:
            self.tally = self.tally.plus(puzzle.round)
