"""Hangman for any word list, in any language. The names in `__all__` are the public ones."""

from importlib import import_module
from typing import TYPE_CHECKING

from hangman.game.errors import InvalidGuess, WordListError
from hangman.game.mask import mask
from hangman.play.rounds import evil_round, new_round

if TYPE_CHECKING:
    from hangman.desktop.compact import hangman
    from hangman.words.reader import read_words

__version__ = "1.0.0"
__all__ = [
    "InvalidGuess",
    "WordListError",
    "evil_round",
    "hangman",
    "mask",
    "new_round",
    "read_words",
]


# Imported on first use: the rest needs no tkinter, and starts sooner.
_LATER = {"hangman": "hangman.desktop.compact", "read_words": "hangman.words.reader"}


def __getattr__(name: str) -> object:
    if name in _LATER:
        return getattr(import_module(_LATER[name]), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
