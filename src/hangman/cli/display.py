"""Opening the window, on a machine that may have no screen or no tkinter."""

from typing import TYPE_CHECKING

from hangman.game.errors import Mistake

if TYPE_CHECKING:
    from tkinter import Tk


class NoWindow(Mistake):
    def __init__(self, cause: str) -> None:
        super().__init__(f"No window can open: {cause}. 'hangman play' works in the terminal.")
        self.cause = cause


def open_window() -> "Tk":
    try:
        import tkinter
    except ImportError:
        raise NoWindow("this Python has no tkinter (on Debian, install python3-tk)") from None
    from hangman.desktop.window import new_window

    try:
        return new_window()
    except tkinter.TclError as error:
        cause = "there is no display" if "display" in str(error) else str(error).partition("\n")[0]
        raise NoWindow(cause) from None
