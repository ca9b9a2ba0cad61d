"""A round as it is played: with its clue, its keyboard, and the help that was asked for."""

from collections.abc import Iterable
from functools import reduce
from typing import Literal, NamedTuple

from hangman.game.alphabet import Alphabet
from hangman.game.errors import InvalidGuess
from hangman.game.keeper import HonestKeeper, secret_tiles
from hangman.game.round import Round
from hangman.game.rules import Rules
from hangman.play.view import View, view_of
from hangman.words.entry import Entry, safe_clue

Help = Literal["clue", "suggestion", "letter"]
HELP = "?"  # Stands among the moves for a step of help. It has no letter, so it is no guess.


class Puzzle(NamedTuple):
    entry: Entry
    round: Round
    keyboard: tuple[str, ...]
    moves: tuple[str, ...] = ()  # All that it takes to play the puzzle back to here.
    helped: tuple[Help, ...] = ()

    @classmethod
    def of(
        cls, entry: Entry, rules: Rules, alphabet: Alphabet, keyboard: tuple[str, ...]
    ) -> "Puzzle":
        keeper = HonestKeeper(secret_tiles(entry.word, alphabet))
        return cls(entry, Round(keeper, rules, alphabet), keyboard)

    def guess(self, text: str) -> "Puzzle":
        round = self.round.guess(text)
        if len(round.turns) == len(self.round.turns):  # A free repeat.
            return self._replace(round=round)
        letters, is_word = round.turns[-1].guess
        if not (is_word or letters in self.keyboard or round.rules.every_guess_counts):
            # Most likely the player's keyboard is set to another language.
            raise InvalidGuess(f"{round.alphabet.capital(letters)} is not one of these letters.")
        return self._replace(round=round, moves=(*self.moves, text))

    @property
    def next_help(self) -> Help:
        if "clue" not in self.helped and self.entry.clue:
            return "clue"
        return "letter" if "suggestion" in self.helped and self.round.lives > 1 else "suggestion"

    def help(self) -> "Puzzle":
        if self.round.outcome:
            raise InvalidGuess("This round is over.")
        step = self.next_help
        if step == "suggestion" and step in self.helped:  # On the last life, as often as wanted.
            return self
        round = self.round.buy_letter() if step == "letter" else self.round
        return self._replace(round=round, moves=(*self.moves, HELP), helped=(*self.helped, step))

    def replay(self, moves: Iterable[str]) -> "Puzzle":
        return reduce(lambda it, move: it.help() if move == HELP else it.guess(move), moves, self)

    @property
    def misses(self) -> int:
        return sum(turn.verdict == "miss" for turn in self.round.turns)

    @property
    def view(self) -> View:
        view = view_of(self.round, self.keyboard)
        if not (view.outcome or "clue" in self.helped):
            return view
        clue = self.entry.clue if view.outcome else safe_clue(self.entry, self.round.alphabet)
        return view._replace(clue=clue, picture=self.entry.picture)
