"""What can be wrong with a user's input."""


class Mistake(ValueError):
    """Its message is one plain line for the user, with the cause and the way out."""


class InvalidGuess(Mistake):
    """The guess has no letter in it, or the round is over."""


class WordListError(Mistake):
    """A word list cannot be read, or holds nothing to play."""
