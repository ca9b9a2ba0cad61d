"""The solver, set up for a match. It takes a moment to build, so it is built when first asked."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from hangman.game.alphabet import Alphabet
from hangman.game.round import Round
from hangman.words.entry import Entry
from hangman.words.packs import pack_ids, read_pack

if TYPE_CHECKING:
    from hangman.solver.coach import Review
    from hangman.solver.player import Solver


def known_words(language: str, also: Iterable[str] = ()) -> list[str]:
    """The language's built-in words, together with a list's."""
    return [*(entry.word for pack in pack_ids(language) for entry in read_pack(pack)), *also]


class Advisor:
    def __init__(self, entries: Sequence[Entry] = ()) -> None:
        self._entries = entries
        self._solvers: dict[tuple[str, Alphabet], Solver] = {}

    def solver(self, language: str, alphabet: Alphabet) -> "Solver":
        from hangman.solver.player import Solver

        if (language, alphabet) not in self._solvers:
            words = known_words(language, (entry.word for entry in self._entries))
            self._solvers[language, alphabet] = Solver(words, alphabet)
        return self._solvers[language, alphabet]

    def suggestion(self, round: Round, language: str) -> str:
        from hangman.solver.coach import hint

        return hint(round, self.solver(language, round.alphabet))

    def review(self, round: Round, language: str) -> "Review":
        from hangman.solver.coach import review

        return review(round, self.solver(language, round.alphabet))
