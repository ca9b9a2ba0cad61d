"""The plain style: a guess a line, and whole sentences for a screen reader or a pipe."""

import sys
from collections.abc import Callable
from functools import partial

from hangman.play import speech
from hangman.play.modes import TwoPlayers
from hangman.play.saved_match import SavedMatch
from hangman.play.setup import Setup
from hangman.play.view import View, counted
from hangman.progress.store import Store
from hangman.terminal import prompt as prompts
from hangman.terminal import sentences
from hangman.terminal.sentences import COACH_KEY
from hangman.words.entry import tidy

ANSWERS = {"yes": True, "y": True, "": True, "no": False, "n": False}


class Plain:
    has_menu = False

    def __init__(self, store: Store) -> None:
        self._store = store
        self._coach: Callable[[], None] | None = None  # On the last round.
        self._early_guess = ""
        self._clue: str | None = None
        self._is_first_round = True

    def tell(self, news: str) -> None:
        self.warn()
        for line in filter(None, news.split("\n")):
            print(tidy(line))

    def warn(self) -> None:
        if warning := self._store.take_warning():
            print(tidy(warning), file=sys.stderr)

    def offer(self, heading: str) -> bool | None:
        line = self.ask(f"A match was interrupted: {heading}.", "Carry on with it, yes or no? ")
        if line.lower() not in ANSWERS:  # A script that did not expect the question.
            self.tell("That match is kept for another time. Here is a new one.")
            self._early_guess = line
        return ANSWERS.get(line.lower())

    def choose(self) -> Setup | None:
        return None

    def ask(self, news: str, prompt: str, view: View | None = None, hidden: bool = False) -> str:
        if view:
            self.tell(f"{speech.spoken_board(view)} I have {speech.lives_left(view)}.")
        self.tell(news)
        while (line := prompts.ask(prompt, hidden)) == COACH_KEY and self._coach:
            self._coach()
        return line

    def open_round(self, match: SavedMatch) -> None:
        view = match.view
        self.tell(f"{match.heading}.")
        if view.outcome:
            self.tell("You have already played this one.")
            return
        if self._is_first_round:
            self.tell("Type a letter or the whole answer, or a question mark (?) for help.")
        self._is_first_round, self._clue = False, None
        if missed := sentences.missed(view):
            self.tell(f"So far you have missed with {', '.join(missed)}.")
        self.tell(f"You have {counted(view.tiles.count(None), 'letter')} to find.")

    def ask_move(self, match: SavedMatch, view: View) -> str:
        self.tell(view.news)
        if view.clue != self._clue:
            self._clue = view.clue
            self.tell(f"Clue: {view.clue}")
        self.tell(f"{speech.spoken_board(view)} You have {speech.lives_left(view)}.")
        if match.puzzle.next_help == "letter":
            self.tell("Asking for help again reveals a letter, and costs a life.")
        early, self._early_guess = self._early_guess, ""
        return early or self.ask("", "Your guess: ")

    def close_round(self, match: SavedMatch, view: View) -> None:
        lines = [view.news, match.ending, sentences.answer(view), *sentences.dodges(match)]
        if isinstance(match, TwoPlayers) and not match.is_last_round:
            lines.append(sentences.tally(match))
        for line in (*lines, *sentences.shared_result(match)):
            self.tell(line)
        # The next round starts unasked, since a question here would swallow a piped guess.
        review = partial(match.advisor.review, match.puzzle.round, match.language)
        self._coach = lambda: self.tell("\n".join(sentences.coaching(review())))
        self.tell("Type an exclamation mark (!) to ask the coach about that round.")
        if match.is_last_round and prompts.ask("Or press Enter to finish: ") == COACH_KEY:
            self._coach()
