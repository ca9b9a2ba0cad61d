"""What the games ask of a style. Whatever reads raises EOFError at the end of input."""

from typing import Protocol

from hangman.play.saved_match import SavedMatch
from hangman.play.setup import Setup
from hangman.play.view import View


class Leave(Exception):
    """The player has had enough of this match."""


class Style(Protocol):
    has_menu: bool

    def tell(self, news: str) -> None:
        """Say something that has to outlast the match."""

    def warn(self) -> None:
        """Pass on the store's warning, if it has one."""

    def offer(self, heading: str) -> bool | None:
        """Whether to carry on with an interrupted match. None is no answer."""

    def choose(self) -> Setup | None:
        """What to play next, if anything."""

    def ask(self, news: str, prompt: str, view: View | None = None, hidden: bool = False) -> str:
        """A line of text. A view is shown with its places numbered."""

    def open_round(self, match: SavedMatch) -> None: ...

    def ask_move(self, match: SavedMatch, view: View) -> str:
        """A guess, or a question mark."""

    def close_round(self, match: SavedMatch, view: View) -> None: ...
