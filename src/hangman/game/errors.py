"""What can be wrong with a user's input."""

from typing import LiteralString

from hangman.text import Message, _


class Mistake(ValueError):
    """Its message makes one plain line for the user, with the cause and the way out."""

    def __init__(self, id: Message | LiteralString, /, **values: object) -> None:
        self.message = _(id, **values)
        super().__init__(self.message)


class InvalidGuess(Mistake):
    """The guess has no letter in it, or the round is over."""


class WordListError(Mistake):
    """A word list cannot be read, or holds nothing to play."""
