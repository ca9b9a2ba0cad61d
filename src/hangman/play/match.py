"""A match: one round after another, and the tally of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from hangman.game.alphabet import Alphabet
from hangman.game.keeper import HonestKeeper, secret_tiles
from hangman.game.round import Round
from hangman.game.rules import Rules
from hangman.play.view import View, view_of
from hangman.words.entry import Entry


@dataclass
class Tally:
    right_letters: int = 0
    wrong_letters: int = 0
    right_words: int = 0  # These two count whole-word guesses.
    wrong_words: int = 0
    solved: int = 0
    lost: int = 0

    def add(self, round: Round) -> None:
        self.right_letters += round.count("hit", words=False)
        self.wrong_letters += round.count("miss", words=False)
        self.right_words += round.count("hit", words=True)
        self.wrong_words += round.count("miss", words=True)
        self.solved += round.outcome == "won"
        self.lost += round.outcome == "lost"


class Match:
    def __init__(self, entries: Sequence[Entry], alphabet: Alphabet, rules: Rules) -> None:
        self._entries, self._alphabet, self._rules = entries, alphabet, rules
        self._keyboard = alphabet.keyboard(entry.word for entry in entries)
        self._round: Round
        self.tally = Tally()
        self.length = len(entries)
        self.number = 0
        self.next_round()

    @property
    def view(self) -> View:
        return view_of(self._round, self._keyboard)

    @property
    def is_last_round(self) -> bool:
        return self.number == self.length

    def guess(self, text: str) -> View:
        self._round = self._round.guess(text)
        if self._round.outcome:
            self.tally.add(self._round)
        return self.view

    def next_round(self) -> View:
        keeper = HonestKeeper(secret_tiles(self._entries[self.number].word, self._alphabet))
        self._round = Round(keeper, self._rules, self._alphabet)
        self.number += 1
        return self.view
