"""A whole game of hangman in one Tk frame. Run it as `python widget.py [WORD]`."""

import sys
from collections.abc import Container
from string import ascii_uppercase
from tkinter import Button, Entry, Frame, Label, Misc, StringVar, Tk, messagebox
from unicodedata import normalize

LIVES = 6
COLUMNS = 9
FONT = ("Helvetica", 16)


def mask(word: str, exceptions: Container[str]) -> str:
    """Replace with ? every character of `word` that is not in `exceptions`.

    >>> mask("APPLE", "AE")
    'A???E'
    """
    return "".join(character if character in exceptions else "?" for character in word)


def base(letter: str) -> str:
    """The letter without its accent, so that the E button finds É too."""
    return normalize("NFD", letter)[0]


class hangman(Frame):
    """`hangman("APPLE", root).pack()` is a game, and several can share a window."""

    def __init__(self, word: str, parent: Misc | None = None) -> None:
        self.word = word.upper()
        self.letters = {base(it) for it in self.word if it.isalpha()}
        if not self.letters or not self.letters <= set(ascii_uppercase):
            raise ValueError(f"{word!r} cannot be played with the letters A to Z.")

        super().__init__(parent, padx=12, pady=12)
        self.masked = self.add_field(0, "Hangman")
        self.right = self.add_field(1, "Right")
        self.wrong = self.add_field(2, "Wrong")
        self.show_word()

        for place, letter in enumerate(ascii_uppercase):
            # The default is worked out now. Without it, every button would guess the last letter.
            def cmd(letter: str = letter) -> None:
                self.click(letter)

            button = Button(self, text=letter, command=cmd, font=FONT, width=2)
            button.grid(row=3 + place // COLUMNS, column=place % COLUMNS, padx=2, pady=2)

    def add_field(self, row: int, name: str) -> StringVar:
        text = StringVar(self)
        Label(self, text=name, font=FONT).grid(row=row, columnspan=2, sticky="w")
        entry = Entry(self, textvariable=text, state="readonly", font=FONT)
        entry.grid(row=row, column=2, columnspan=COLUMNS - 2, sticky="ew", pady=4)
        return text

    def click(self, letter: str) -> None:
        """Guess `letter`. A repeat, or a click after the end, does nothing."""
        letter = letter.upper()
        untried = set(ascii_uppercase) - set(self.right.get() + self.wrong.get())
        if letter not in untried or self.is_won() or self.is_lost():
            return
        field = self.right if letter in self.letters else self.wrong
        field.set(field.get() + letter)
        self.show_word()
        if self.is_won():
            messagebox.showinfo("Hangman", "You Win!", parent=self)
        elif self.is_lost():
            detail = f"The word was {self.word}."
            messagebox.showinfo("Hangman", "You Lose!", detail=detail, parent=self)

    def show_word(self) -> None:
        shown = [it for it in self.word if not it.isalpha() or base(it) in self.right.get()]
        self.masked.set(mask(self.word, shown))

    def is_won(self) -> bool:
        return set(self.right.get()) == self.letters

    def is_lost(self) -> bool:
        return len(self.wrong.get()) == LIVES


if __name__ == "__main__":
    root = Tk()
    root.title("Hangman")
    hangman(" ".join(sys.argv[1:]) or "APPLE", root).pack()
    root.mainloop()
