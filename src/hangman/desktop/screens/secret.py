"""One of two players types a secret, hidden, and a clue."""

from tkinter import ttk

from hangman.desktop.app import App
from hangman.desktop.screens.page import Page
from hangman.desktop.widgets import Switch, field, on_enter
from hangman.game.errors import Mistake
from hangman.play.modes import TwoPlayers

DOT = "•"


class AskSecret(Page):
    def __init__(self, app: App, match: TwoPlayers) -> None:
        super().__init__(app, f"{match.setter}, hide a word")
        self._match = match
        self.add_scene()
        form = ttk.Frame(self.body)
        form.grid()
        self.secret, self.clue = field(form, width=30, show=DOT), field(form, width=30)
        for row, (name, entry) in enumerate((("Secret", self.secret), ("Clue", self.clue))):
            ttk.Label(form, text=name).grid(row=row, column=0, sticky="e", padx=10)
            entry.grid(row=row, column=1, pady=4)
        peek = Switch(form, "Show", False, lambda on: self.secret.configure(show="" if on else DOT))
        peek.grid(row=0, column=2, padx=10)
        on_enter(self.secret, self.clue.focus_set)
        on_enter(self.clue, self._start)
        self.add_button("Start", self._start, accent=True)
        self.say(match.score)
        self.focus_on(self.secret)

    def _start(self) -> None:
        try:
            self._match.set_secret(self.secret.get(), self.clue.get())
        except Mistake as mistake:
            self.say(str(mistake), "miss")
            self.secret.focus_set()
        else:
            self.app.play(self._match)
