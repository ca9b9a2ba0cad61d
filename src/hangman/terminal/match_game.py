"""The course of a match in which the player guesses."""

from hangman.game.errors import InvalidGuess, Mistake
from hangman.play.menus import HELP_KEYS
from hangman.play.modes import TwoPlayers
from hangman.play.saved_match import SavedMatch
from hangman.terminal.sentences import tally
from hangman.terminal.style import Leave, Style


def play_match(style: Style, match: SavedMatch) -> None:
    try:
        while True:
            if isinstance(match, TwoPlayers) and match.needs_secret:
                _set_secret(style, match)
            _play_round(style, match)
            if match.is_last_round:
                break
            if not isinstance(match, TwoPlayers):
                match.next_round()
    except Leave:
        pass
    finally:
        style.tell(tally(match))


def _play_round(style: Style, match: SavedMatch) -> None:
    style.open_round(match)
    view = match.view
    while not view.outcome:
        move = style.ask_move(match, view)
        try:
            view = match.help() if move in HELP_KEYS else match.guess(move)
        except InvalidGuess as problem:
            view = view._replace(news=f"{problem} That cost nothing.", latest=None)
    style.close_round(match, view)


def _set_secret(style: Style, match: TwoPlayers) -> None:
    news = f"{match.setter}, choose a word or a phrase. What you type stays hidden."
    while True:
        word = style.ask(news, "Secret: ", hidden=True)
        if not any(character.isalpha() for character in word):  # It is not worth a clue.
            news = f"{match.setter}, type a secret with a letter in it."
            continue
        clue = style.ask(
            "Give a clue, which stays hidden too, or just press Enter.", "Clue: ", hidden=True
        )
        try:
            match.set_secret(word, clue)
            return
        except Mistake:  # Its message may quote the secret.
            news = f"{match.setter}, that secret cannot be played. Try a shorter one."
