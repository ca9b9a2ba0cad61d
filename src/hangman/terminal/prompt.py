"""Reading a line from the player."""

import sys

from hangman.words.entry import tidy


def ask(prompt: str) -> str:
    """The player's next line. Raises EOFError at the end of input."""
    print(prompt, end="", flush=True)
    line = sys.stdin.readline() if sys.stdin else ""
    if not line:
        print()
        raise EOFError
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        print(tidy(line))  # A pipe echoes nothing, and the reply belongs on a line of its own.
    return tidy(line)


def ask_hidden(prompt: str) -> str:
    """Like `ask`, but the line never shows."""
    if sys.stdin and sys.stdin.isatty():
        from getpass import getpass

        sys.stdout.flush()
        try:
            return tidy(getpass(prompt))
        except UnicodeError:
            return ""
    print(prompt, end="", flush=True)
    line = sys.stdin.readline() if sys.stdin else ""
    print()
    if not line:
        raise EOFError
    return tidy(line)
