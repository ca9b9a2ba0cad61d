"""The computer guesses the player's word, and the player marks where each letter stands."""

import re
from collections.abc import Collection, Sequence
from functools import reduce

from hangman.game.errors import Mistake
from hangman.game.keeper import MAX_LETTERS, HonestKeeper
from hangman.game.round import Round
from hangman.game.rules import CLASSIC
from hangman.play.advisor import Advisor
from hangman.play.deck import alphabet_of
from hangman.play.view import View, counted, view_of
from hangman.solver.coach import reason
from hangman.solver.index import Position
from hangman.words.entry import Entry

# Stands in the secret for what the player has not marked. It is a letter that nobody will guess.
UNMARKED = "\N{EGYPTIAN HIEROGLYPH A001}"


class ComputerGuesses:
    """Starting, `mark` and `take_back` all think, so they are slow."""

    def __init__(self, lengths: str, language: str, entries: Sequence[Entry] = ()) -> None:
        """`lengths` is the number of letters, such as "5", or "3 5" for a phrase."""
        numbers = [int(number) for number in re.findall(r"\d{1,4}", lengths)]
        if not numbers or 0 in numbers or sum(numbers) > MAX_LETTERS:
            raise Mistake(f"Give the number of letters, from 1 to {MAX_LETTERS}: 5, or 3 5.")
        self._shape = " ".join(UNMARKED * number for number in numbers)
        self._solver = Advisor(entries).solver(language, alphabet_of(language))
        self._keyboard = self._solver.alphabet.keyboard(self._solver.spellings)
        if not self._keyboard:
            raise Mistake(f"There are no built-in words for {language!r}: give a list.")
        self._marks: list[tuple[str, Collection[int]]] = []
        self._think()

    @property
    def can_take_back(self) -> bool:
        return bool(self._marks)

    def mark(self, places: Collection[int]) -> None:
        """Say which tiles, counted from 0, hold `letter`. None at all is a miss."""
        blanks = {place for place, tile in enumerate(self.view.tiles) if tile is None}
        if self.letter is None or not blanks >= set(places):
            raise Mistake("Mark only places that are still blank.")
        self._marks.append((self.letter, places))
        self._think()

    def take_back(self) -> None:
        del self._marks[-1:]
        self._think()

    def _think(self) -> None:
        # The marks make a secret, so the ordinary rules can keep the score.
        secret = list(self._shape)
        for letter, places in self._marks:
            for place in places:
                secret[place] = letter
        start = Round(HonestKeeper(tuple(secret)), CLASSIC, self._solver.alphabet)
        round = reduce(Round.guess, (letter for letter, _ in self._marks), start)
        advice = None if round.outcome else self._solver.advise(Position.of(round))
        self.letter = advice and advice.letter
        if advice:
            capital = round.alphabet.capital(advice.letter)
            news = f"Does it have {capital}? It is {reason(advice)}."
        elif round.outcome == "won":
            misses = counted(CLASSIC.lives - round.lives, "miss", "misses")
            news = f"Got it, with {misses}! Your word is “{round.answer}”."
        else:
            news = "You win! I could not find your word."
        self.view: View = view_of(round, self._keyboard)._replace(
            news=news, answer=None, latest=None
        )
