"""The compact widget's way of hiding a word."""

from collections.abc import Container


def mask(word: str, exceptions: Container[str]) -> str:
    """Replace with `?` every character of `word` that is not in `exceptions`.

    >>> mask("APPLE", "AE")
    'A???E'
    """
    return "".join(character if character in exceptions else "?" for character in word)
