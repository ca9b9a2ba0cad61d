"""Pupils' names and personal codes."""

import secrets
from collections.abc import Iterable

from hangman.game.errors import Mistake
from hangman.progress.players import LONGEST_NAME, folded
from hangman.words.entry import tidy

SCHOOL = "school"  # The owner of the records of games and classes.
TEACHER_TOKEN = SCHOOL, "setting", "teacher_token"  # The key of its record.
MOST_PUPILS = 1000
CODE_DIGITS = 5


def nickname_of(text: str) -> str:
    if not (folded(name := tidy(text)) and len(name) <= LONGEST_NAME):
        raise Mistake("Choose a nickname of 1 to {most} characters.", most=LONGEST_NAME)
    return name


def is_among(name: str, names: Iterable[str]) -> bool:
    return folded(name) in map(folded, names)


def new_personal_code() -> str:
    return random_code(CODE_DIGITS)


def random_code(digits: int) -> str:
    return str(secrets.choice(range(10 ** (digits - 1), 10**digits)))


def digits_of(text: str) -> str:
    """However they were spaced, and in whichever script."""
    return "".join(str(int(digit)) for digit in text[:40] if digit.isdecimal())
