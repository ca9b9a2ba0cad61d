"""The compact widget: a whole game in one frame."""

import tkinter as tk
from string import ascii_uppercase
from typing import Any

from hangman.desktop import dialogs
from hangman.desktop.keys import typed_text
from hangman.desktop.look import look_of
from hangman.desktop.mirror import Mirror
from hangman.desktop.script import drawable
from hangman.game.errors import InvalidGuess, Mistake
from hangman.game.mask import mask
from hangman.library import new_round
from hangman.text import Text, _
from hangman.words.entry import tidy

COLUMNS = 9


class hangman(tk.Frame):  # noqa: N801
    """`hangman("APPLE", root).pack()` is a game. It styles nothing outside its own frame."""

    def __init__(self, word: str, parent: tk.Misc | None = None, **options: Any) -> None:
        self.word = tidy(word.upper())
        self._round = new_round(self.word)
        if len(self._round.alphabet.keyboard([self.word])) > len(ascii_uppercase):
            raise Mistake(
                "{word!r} needs letters beyond A to Z: use 'hangman play' for it.", word=word
            )
        super().__init__(parent)
        self._look = look = look_of(self)
        self.configure(
            {"bg": look.colours.page, "padx": look.px(16), "pady": look.px(14)} | options
        )
        self.columnconfigure(1, weight=1)

        self._masked = self._add_field(0, _("Hangman"), look.colours.ink)
        self._right = self._add_field(1, _("Right"), look.colours.hit)
        self._wrong = self._add_field(2, _("Wrong"), look.colours.miss)
        if look.is_mirrored:  # Before the keys are there, which are A to Z.
            Mirror(self).flip(str(self))

        keys = tk.Frame(self, background=look.colours.page)
        keys.grid(row=3, columnspan=2, pady=(look.px(12), 0))
        self._buttons: dict[str, tk.Button] = {}
        for index, letter in enumerate(ascii_uppercase):

            def cmd(letter: str = letter) -> None:
                self.click(letter)

            button = tk.Button(keys, text=letter, command=cmd, width=2, relief="flat", bd=0)
            button.configure(font=look.font(17, bold=True), padx=look.px(10), pady=look.px(8))
            button.configure(bg=look.colours.card, highlightbackground=look.colours.line)
            button.configure(fg=look.colours.ink, activebackground=look.colours.accent_wash)
            button.grid(row=index // COLUMNS, column=index % COLUMNS, padx=2, pady=2)
            self._buttons[letter] = button
        for widget in (self, *self._buttons.values()):
            widget.bind("<Key>", self._typed)
        self._show()

    def click(self, letter: str) -> None:
        """Guess `letter`. A repeat, or a click after the end, does nothing."""
        try:
            self._round = self._round.guess(letter)
        except InvalidGuess:
            return
        self._show()
        if self._round.outcome == "won":
            dialogs.tell(self, _("You Win!"))
        elif self._round.outcome == "lost":
            dialogs.tell(self, _("You Lose!"), _("The word was {word}.", word=self.word))

    def _typed(self, event: "tk.Event[tk.Misc]") -> None:
        if typed_text(event).upper() in self._buttons:
            self.click(event.char)

    def _add_field(self, row: int, name: Text, ink: str) -> tk.StringVar:
        look, colours, text = self._look, self._look.colours, tk.StringVar(self)
        label = tk.Label(
            self, text=drawable(name), font=look.font(15), bg=colours.page, fg=colours.soft_ink
        )
        label.grid(row=row, column=0, sticky="w", padx=(0, look.px(12)))
        entry = tk.Entry(self, textvariable=text, state="readonly", takefocus=False, fg=ink)
        entry.configure(font=look.font(22, bold=True), width=min(len(self.word) + 4, 60))
        entry.configure(relief="flat", bd=look.px(6), readonlybackground=colours.card)
        entry.configure(highlightthickness=1, highlightbackground=colours.line)
        entry.grid(row=row, column=1, sticky="ew", padx=2, pady=look.px(3))
        return text

    def _show(self) -> None:
        colours = self._look.colours
        self._masked.set(mask(self.word, "".join(filter(None, self._round.tiles))))
        tried = [turn for turn in self._round.turns if not turn.guess.is_word]
        for verdict, field, ink in (
            ("hit", self._right, colours.hit),
            ("miss", self._wrong, colours.miss),
        ):
            letters = [turn.guess.letters.upper() for turn in tried if turn.verdict == verdict]
            field.set("".join(letters))
            for letter in self._buttons.keys() & letters:
                self._buttons[letter].configure(fg=ink, activeforeground=ink, bg=colours.page)
