"""The full game's window: it draws each page, and sends on the moves that are made there."""

import tkinter as tk

from hangman import voice
from hangman.art.palette import DARK, LIGHT
from hangman.desktop.look import set_colours
from hangman.desktop.pages.form import FormScreen
from hangman.desktop.pages.home import HomeScreen
from hangman.desktop.pages.page import PageScreen
from hangman.desktop.window import run_window, size_window
from hangman.desktop.worker import Worker
from hangman.game.errors import Mistake
from hangman.match.page import HOME, Move, Page
from hangman.match.setup import Setup
from hangman.menus.visit import Visit
from hangman.progress.players import Household


class App:
    def __init__(self, window: tk.Tk, visit: Visit) -> None:
        self.window, self.visit = window, visit
        self.worker = Worker(window, self.show)
        self._waiting: list[tuple[str, Move]] = []  # Moves made while the last was under way.
        self.screen: PageScreen | None = None
        self.show(visit.send(HOME))

    def start(self, setup: Setup) -> None:
        def first_page() -> Page:
            try:
                return self.visit.start(setup)
            except Mistake as mistake:
                return self.page._replace(news=mistake.message, tone="miss")

        self.worker.start(first_page)

    def send(self, move: Move) -> None:
        self._waiting.append((self.page.place, move))
        self._send_next()

    def show(self, page: Page) -> None:
        old = self.screen
        voice.say_if_new(page, old.page if old else page)
        self.page = page
        if not (old and old.fits(page)):
            set_colours(self.window, DARK if page.look.dark else LIGHT)
            self.screen = _screen_for(page)(self.window, page, self.send)
        assert self.screen
        self.screen.show(page)
        if self.screen is not old:
            self.screen.take_focus(old.changed if old else "")
        if warning := self.visit.household.records.take_warning():
            self.screen.warn(warning)
        self._send_next()

    def _send_next(self) -> None:
        self._waiting = [it for it in self._waiting if it[0] == self.page.place]
        if self._waiting and not self.worker.is_busy:
            place, move = self._waiting.pop(0)
            self.worker.start(lambda: self.visit.send(place, move))


def _screen_for(page: Page) -> type[PageScreen]:
    if page.board:
        from hangman.desktop.pages.game import GameScreen  # The first page does without it.

        return GameScreen
    if page.slate:
        from hangman.desktop.pages.spelling import SpellingScreen

        return SpellingScreen
    return HomeScreen if page.action("card") else FormScreen


def run_app(window: tk.Tk, household: Household, setup: Setup | None) -> None:
    size_window(window)
    app = App(window, Visit(household, voices=voice.can_speak))
    if setup:
        app.start(setup)
    run_window(window)
