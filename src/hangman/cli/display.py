"""Opening the window, on a machine that may have no screen, no tkinter or no working resvg."""

from typing import TYPE_CHECKING

from hangman.game.errors import Mistake
from hangman.text import Text, _

if TYPE_CHECKING:
    from tkinter import Tk


class NoWindow(Mistake):
    def __init__(self, cause: Text) -> None:
        super().__init__(
            _("No window can open: {cause}. 'hangman play' works in the terminal.", cause=cause)
        )
        self.cause = cause


def open_window() -> "Tk":
    try:
        import tkinter
    except ImportError:
        raise NoWindow(_("this Python has no tkinter (on Debian, install python3-tk)")) from None
    try:
        import resvg_py  # noqa: F401
    except ImportError as error:
        reason = str(error).partition("\n")[0]
        broken = _("resvg, which draws the pictures, cannot load ({reason})", reason=reason)
        raise NoWindow(broken) from None
    from hangman.desktop.window import new_window

    try:
        return new_window()
    except tkinter.TclError as error:
        cause = (
            _("there is no display") if "display" in str(error) else str(error).partition("\n")[0]
        )
        raise NoWindow(cause) from None
