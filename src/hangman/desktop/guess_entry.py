"""The entry of the word-file game, where a submitted guess lingers and then goes."""

import tkinter as tk
from tkinter import ttk

from hangman.desktop.look import look_of
from hangman.desktop.timer import Timer


class GuessEntry(ttk.Entry):
    def __init__(self, parent: tk.Misc, linger: int) -> None:
        self._text, self._linger = tk.StringVar(parent), linger
        font = look_of(parent).font(22, bold=True)
        super().__init__(parent, width=20, justify="center", font=font, textvariable=self._text)
        self.configure(exportselection=False)
        self._clearing = Timer(self, lambda: self._text.set(""))
        # Any edit makes the text the player's again, and safe from the clearing.
        self._text.trace_add("write", lambda *_: self._clearing.cancel())
        for sequence in ("<Key>", "<<Paste>>"):
            self.bind(sequence, lambda _: self._select_old_guess())

    def take(self) -> str:
        """The guess that was typed, or "" if there is none that has not been taken."""
        if self._clearing.running or not self.get():
            return ""
        self._clearing.start(self._linger)
        self._select_old_guess()
        return self.get()

    def _select_old_guess(self) -> None:
        # Whatever is typed or pasted replaces the selection.
        if self._clearing.running:
            self.selection_range(0, "end")
