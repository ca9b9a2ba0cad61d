"""A keeper holds the secret and answers guesses."""

from typing import NamedTuple, Protocol

from hangman.game.alphabet import Alphabet
from hangman.game.errors import Mistake
from hangman.game.tiles import Tiles, split_tiles

MAX_LETTERS = 200
MAX_CHARACTERS = 10 * MAX_LETTERS  # With marks, spaces and punctuation.


class Guess(NamedTuple):
    letters: str  # One key, or a whole word without its spaces and punctuation.
    is_word: bool


class Keeper(Protocol):
    @property
    def secret(self) -> Tiles:
        """A secret that fits every answer given so far."""

    @property
    def words(self) -> tuple[str, ...]:
        """All the secrets that it may yet name."""

    def facing(self, guess: Guess, lives: int) -> "Keeper":
        """The keeper whose secret answers `guess`."""

    def conceding(self, letter: str) -> "Keeper":
        """The keeper that shows `letter` just as `secret` does now."""


class HonestKeeper(NamedTuple):
    secret: Tiles

    @property
    def words(self) -> tuple[str, ...]:
        return ("".join(self.secret),)

    def facing(self, guess: Guess, lives: int) -> "HonestKeeper":
        return self

    def conceding(self, letter: str) -> "HonestKeeper":
        return self


def secret_tiles(secret: str, alphabet: Alphabet) -> Tiles:
    """The tiles of a secret, once it is known to be playable."""
    tiles = split_tiles(secret[:MAX_CHARACTERS])
    letters = sum(1 for tile in tiles if alphabet.key_of(tile))
    if letters > MAX_LETTERS or len(secret) > MAX_CHARACTERS:
        raise Mistake("That secret is too long: the limit is {most} letters.", most=MAX_LETTERS)
    if not letters:
        raise Mistake("{secret!r} has no letter to guess: give a word or a phrase.", secret=secret)
    return tiles
