"""Hangman for any word list, in any language. The names in `__all__` are the public ones."""

from typing import TYPE_CHECKING

from hangman.game.errors import InvalidGuess, WordListError
from hangman.game.mask import mask
from hangman.play.rounds import new_round

if TYPE_CHECKING:
    from hangman.desktop.compact import hangman

__version__ = "1.0.0"
__all__ = ["InvalidGuess", "WordListError", "hangman", "mask", "new_round"]


def __getattr__(name: str) -> object:
    # Everything but the widget has to work on a Python without tkinter.
    if name == "hangman":
        from hangman.desktop.compact import hangman

        return hangman
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
