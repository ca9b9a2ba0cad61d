"""Questions that hold up the window until they are answered."""

import tkinter as tk

from hangman.desktop.script import drawable
from hangman.text import Text


def ask(widget: tk.Misc, question: Text, can_cancel: bool = False) -> bool | None:
    """Yes or no, or None if it was cancelled."""
    from tkinter import messagebox

    root = widget.nametowidget(".")
    box = messagebox.askyesnocancel if can_cancel else messagebox.askyesno
    vars(root)["hangman_is_asking"] = True  # A system's own dialog takes no grab that Tk sees.
    try:
        return box("Hangman", drawable(question), parent=root, default="no")
    finally:
        vars(root)["hangman_is_asking"] = False


def is_open(widget: tk.Misc) -> bool:
    """A drop-down list counts too."""
    is_asking = vars(widget.nametowidget(".")).get("hangman_is_asking")
    return bool(is_asking or widget.tk.call("grab", "current"))
