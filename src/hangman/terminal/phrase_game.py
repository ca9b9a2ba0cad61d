"""The twenty-guess phrase game. Its design is in docs/phrase-game.md."""

from unicodedata import category

from hangman.game.errors import InvalidGuess
from hangman.play.match import Match
from hangman.play.view import View, counted
from hangman.terminal.prompt import ask

BLANK, HYPHEN = "-", "~"


def play_phrase(match: Match) -> None:
    view = match.next_round()
    print(f"Guess the phrase in {view.lives} guesses. Type a letter, or the whole phrase.")
    if any(tile and _looks_blank(tile) for tile in view.tiles):
        print(f"A {BLANK} is a hidden letter, and a {HYPHEN} is a real hyphen.")
    print(state(view))
    while not view.outcome:
        try:
            view = match.guess(ask(f"Guess {len(view.turns) + 1} of {view.rules.lives}: "))
        except InvalidGuess:
            print("That has no letter in it, so it does not count.")
        except EOFError:
            print("No more guesses came, so the game stops here.")
            return
        else:
            print(view.news)
            print(state(view))
    print(ending(view))


def state(view: View) -> str:
    return "".join(
        BLANK if tile is None else HYPHEN if _looks_blank(tile) else tile for tile in view.tiles
    )


def ending(view: View) -> str:
    phrase = "".join(view.answer or ())
    if view.outcome == "won":
        guesses = counted(len(view.turns), "guess", "guesses")
        return f'Congratulations! You found "{phrase}" in {guesses}.'
    return f'Sorry, you are out of guesses. The phrase was "{phrase}". Better luck next time!'


def _looks_blank(tile: str) -> bool:
    return category(tile[0]) == "Pd" or tile == "\N{MINUS SIGN}"
