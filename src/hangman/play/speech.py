"""A view in words, for a screen reader."""

from unicodedata import category, name

from hangman.play.view import View, counted


def lives_left(view: View) -> str:
    one, many = ("guess", "guesses") if view.rules.every_guess_counts else ("life", "lives")
    lives = counted(view.lives, one, many)
    if view.word_tries is None:
        return f"{lives} left"
    return f"{lives} left, and {counted(view.word_tries, 'word try', 'word tries')}"


def spoken_board(view: View) -> str:
    kind = "phrase" if " " in view.tiles else "word"
    return f"The {kind} is: {', '.join(map(_spoken, view.tiles))}."


def _spoken(tile: str | None) -> str:
    if tile is None:
        return "blank"
    # Screen readers pass over punctuation, so it is named.
    if category(tile[0])[0] in "PZ":
        return name(tile[0], tile).lower().removesuffix("-minus")
    return tile
