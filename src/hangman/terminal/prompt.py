"""Reading a line from the player."""

import sys

from hangman.text import Text
from hangman.words.entry import tidy


def is_live() -> bool:
    """Whether a person is there, and not a pipe."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def ask(prompt: Text, hidden: bool = False) -> str:
    """The player's next line. Raises EOFError at the end of input."""
    is_typed = sys.stdin and sys.stdin.isatty()
    if hidden and is_typed:
        from getpass import getpass

        sys.stdout.flush()
        try:
            return tidy(getpass(str(prompt)))
        except UnicodeError:
            return ""
    print(prompt, end="", flush=True)
    line = sys.stdin.readline() if sys.stdin else ""
    if not (line and is_typed and sys.stdout.isatty()):
        print("" if hidden else tidy(line))  # Nothing was echoed, not even the Enter.
    if not line:
        raise EOFError
    return tidy(line)
