"""A match in the terminal, a guess a line."""

from hangman.game.errors import InvalidGuess
from hangman.play.match import Match
from hangman.play.view import counted
from hangman.terminal.prompt import ask


def play_in_terminal(match: Match) -> None:
    while True:
        view = match.view
        while not view.outcome:
            print(*(tile or "_" for tile in view.tiles))
            try:
                view = match.guess(ask(f"{counted(view.lives, 'life', 'lives')} left. Guess: "))
                print(view.news)
            except InvalidGuess as problem:
                print(problem)
            except EOFError:
                return
        print(f"You {view.outcome}. The word was {''.join(view.answer or ())}.\n")
        if match.is_last_round:
            return
        match.next_round()
