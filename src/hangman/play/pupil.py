"""One pupil's way through a class's list, with a second try at the words that they missed."""

from typing import Any, NamedTuple

from hangman.game.errors import InvalidGuess
from hangman.game.rules import find_rules
from hangman.play.advisor import Advisor
from hangman.play.deck import shuffled
from hangman.play.match import Deal, Match
from hangman.play.puzzle import HELP, Puzzle
from hangman.play.scenes import DEFAULT_SCENE
from hangman.words.entry import Entry

NEXT, AGAIN = ">", "<"  # Moves, like HELP. They have no letter, so they are no guesses.
REMEMBERED_MOVES = 32


class Lesson(NamedTuple):
    """What the teacher chose. It is stored, so a new field needs a default."""

    title: str
    language: str
    entries: list[Entry]
    rules: str = "classic"
    scene: str = DEFAULT_SCENE
    help: bool = True


class Result(NamedTuple):
    word: int  # Its place in the lesson.
    won: bool
    misses: int
    helped: int


class Pupil(Match):
    def __init__(self, lesson: Lesson, advisor: Advisor, token: str, nickname: str) -> None:
        super().__init__(lesson.entries, lesson.language, find_rules(lesson.rules))
        self.lesson, self.advisor, self.token, self.nickname = lesson, advisor, token, nickname
        self.order = shuffled(range(len(lesson.entries)), token)
        self.results: list[Result] = []
        self.sees_results = False
        self.news = ""
        self._move_ids: list[str] = []
        self.next_round()

    @property
    def first_try(self) -> list[Result]:
        return self.results[: len(self.entries)]

    @property
    def second_try(self) -> list[Result]:
        return self.results[len(self.entries) :]

    @property
    def solved(self) -> int:
        return sum(result.won for result in self.results)

    @property
    def can_try_again(self) -> bool:
        is_first_time = self.sees_results and len(self.order) == len(self.entries)
        return is_first_time and not all(result.won for result in self.results)

    def is_slow(self, move: str) -> bool:
        return move == HELP and self.puzzle.next_help == "suggestion"

    def play(self, move: str, move_id: str, number: int) -> None:
        """Make a move that was meant for round `number`, once, however often it is sent."""
        if move_id in self._move_ids or number != self.number:
            return
        self._move_ids = [*self._move_ids, move_id][-REMEMBERED_MOVES:]
        if self.puzzle.round.outcome:
            self._move_on(move)
        elif move == HELP:
            self.news = self.help().news if self.lesson.help else "Help is off in this game."
        else:
            try:
                self.news = self.guess(move).news
            except InvalidGuess as problem:
                self.news = str(problem)

    def state(self) -> dict[str, Any]:
        return {
            "nickname": self.nickname,
            "order": self.order,
            "number": self.number,
            "moves": self.puzzle.moves,
            "results": self.results,
            "sees_results": self.sees_results,
            "news": self.news,
            "move_ids": self._move_ids,
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.order, self.number = state["order"], state["number"] - 1
        self.length = len(self.order)
        self.next_round()
        self.puzzle = self.puzzle.replay(state["moves"])
        self.results = [Result(*result) for result in state["results"]]
        self.sees_results, self.news = state["sees_results"], state["news"]
        self._move_ids = state["move_ids"]

    def _move_on(self, move: str) -> None:
        if move == AGAIN and self.can_try_again:
            self.order += [result.word for result in self.results if not result.won]
            self.length, self.sees_results = len(self.order), False
        elif move != NEXT:
            return
        self.news = ""
        if self.is_last_round:
            self.sees_results = True
        else:
            self.next_round()

    def _deal(self) -> Deal:
        return Deal(self.entries[self.order[self.number]], self.language)

    def _move_to(self, puzzle: Puzzle) -> None:
        super()._move_to(puzzle)
        if outcome := puzzle.round.outcome:
            word = self.order[self.number - 1]
            self.results.append(Result(word, outcome == "won", puzzle.misses, len(puzzle.helped)))
