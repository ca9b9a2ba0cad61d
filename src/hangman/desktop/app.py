"""The full game's window: what its screens share, and the ways between them."""

import tkinter as tk
from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, Any

from hangman.collector import collector_paused
from hangman.desktop.look import set_colours
from hangman.desktop.screen import Screen
from hangman.desktop.window import run_window, size_window
from hangman.play import starting
from hangman.play.palette import DARK, LIGHT
from hangman.play.scenes import known_scene
from hangman.play.setup import Setup, remembered_setup
from hangman.progress.store import Store

if TYPE_CHECKING:
    from hangman.play.saved_match import SavedMatch

FIRST_SETTINGS = {"dark": False, "animation": True}


class App:
    """Screens are imported when they are opened, so that the first is painted sooner."""

    def __init__(self, window: tk.Tk, store: Store) -> None:
        self.window, self.store = window, store
        self.settings: dict[str, Any] = FIRST_SETTINGS | store.settings()
        self.settings["scene"] = known_scene(self.settings.get("scene"))
        self.remember()

    @property
    def setup(self) -> Setup:
        return remembered_setup(self.settings)

    def remember(self, **settings: Any) -> None:
        self.settings |= settings
        if settings:
            self.store.remember(**settings)
        set_colours(self.window, DARK if self.settings["dark"] else LIGHT)

    def warn(self, screen: Screen) -> None:
        if warning := self.store.take_warning():
            screen.warn(warning)

    def home(self) -> Screen:
        from hangman.desktop.screens.home import Home

        return Home(self)

    def start(
        self, setup: Setup, screen: Screen, then: "Callable[[SavedMatch], None] | None" = None
    ) -> None:
        """`screen` stays while the match is got ready, and shows why if it cannot be."""
        if setup.mode == "computer":
            from hangman.desktop.screens.computer import AskLength

            AskLength(self, setup)
        elif not screen.is_working:
            screen.work(lambda: starting.start(setup, self.store, date.today()), then or self.play)

    def play_list(self, name: str, language: str, screen: Screen) -> None:
        self.start(self.setup._replace(list_name=name, language=language, level=None), screen)

    def play(self, match: "SavedMatch") -> None:
        from hangman.desktop.screens.round import open_round

        open_round(self, match)


def run_app(window: tk.Tk, store: Store, setup: Setup | None) -> None:
    with collector_paused():
        size_window(window)
        app = App(window, store)
        home = app.home()
    if setup:
        app.start(setup, home)
    run_window(window)
