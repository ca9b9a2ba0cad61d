"""Typing a line while the terminal gives one key at a time."""

from collections.abc import Callable

from hangman.terminal.console import read_keys
from hangman.terminal.screen import size
from hangman.terminal.text import paint, width_of
from hangman.words.entry import tidy

LONGEST = 1000


def read_line(
    show: Callable[[str], None], prompt: str, text: str = "", hidden: bool = False
) -> str | None:
    """The line, or None for Escape. `show` draws the page, with the field that it is given."""
    while True:
        text = text[:LONGEST]
        room = size()[0] - len(prompt)
        shown = "" if hidden else text[-room:]
        while shown and width_of(shown) > room:
            shown = shown[1:]
        show(paint(prompt, "cyan") + shown)
        for name, typed in read_keys():
            if name == "enter":  # The rest of a burst is dropped: it would be taken for guesses.
                return tidy(text)
            if name == "escape":
                return None
            if name in ("backspace", "clear"):
                text = text[:-1] if name == "backspace" else ""
            text += tidy(typed) if name == "paste" else typed
