"""Playing with no front end: moves in, pages out."""

import os
from datetime import date, timedelta

from hangman.match.page import HOME, Choose, Guess, Help
from hangman.match.setup import Setup
from hangman.menus.visit import Visit
from hangman.progress.played import Played

PETS = [("cat", "It purrs"), ("dog", "It barks"), ("hen", None), ("pig", None)]
CAT = Played("2026-01-01", "play", "en", "Pets", "cat", None, None, "classic", ("c",), 2, 0, True)


def keep_round(records, played, owner="home/1"):
    records.put({(owner, "round", os.urandom(8).hex()): played._asdict()})


class Game:
    def __init__(self, household, today=date(2026, 3, 1), **options):
        self.voices, self.options = [], options
        self.household, self.today = household, today
        self.restart()

    def restart(self, days_later=0):
        self.today += timedelta(days_later)
        self.visit = Visit(
            self.household,
            clock=lambda: self.today,
            voices=self.voices.__contains__,
            **self.options,
        )
        self.page = self.visit.send(HOME)
        return self

    def start(self, **setup):
        self.page = self.visit.start(Setup(**setup))
        return self

    def send(self, move):
        self.page = self.visit.send(self.page.place, move)
        return self

    def guess(self, *texts):
        for text in texts:
            self.send(Guess(text))
        return self

    def help(self, *kinds):
        for kind in kinds:
            self.send(Help(kind))
        return self

    def press(self, *labels, **values):
        for label in labels:
            (move,) = (it.move for it in self.page.actions if str(it.label) == label)
            shown = {field.name: field.value for field in self.page.fields}
            self.send(move._replace(values=shown | values) if isinstance(move, Choose) else move)
        return self

    def write(self, *tries):
        for text in tries:
            self.send(Choose("check", values={"spelling": text}))
        return self

    def finish(self, won=True):
        """Wins or loses the round, and gives its answer."""
        wrong = "zz"
        while not self.page.board.outcome:
            wrong += "z"
            self.guess(self.secret if won else wrong)
        return "".join(self.page.board.answer)

    @property
    def secret(self):
        return secret_of(self.visit, self.page)

    @property
    def board(self):
        return "".join(tile or "_" for tile in self.page.board.tiles)

    @property
    def news(self):
        return str(self.page.news)

    @property
    def labels(self):
        return [str(action.label) for action in self.page.actions]


def secret_of(visit, page):
    match = visit._matches[tuple(page.place.split("/")[1:])]
    return "".join(match.state.puzzle.round.keeper.secret)
