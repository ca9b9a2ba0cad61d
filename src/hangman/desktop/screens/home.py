"""The first screen: one key from a round, and the way to everything else."""

import tkinter as tk
from collections.abc import Callable
from datetime import date
from functools import partial
from importlib import import_module
from tkinter import ttk
from typing import TYPE_CHECKING, Any

from hangman.desktop import shapes
from hangman.desktop.app import App
from hangman.desktop.scene import Scene
from hangman.desktop.screen import Screen
from hangman.desktop.timer import Timer
from hangman.desktop.widgets import Choice, button, side_by_side
from hangman.play import starting
from hangman.play.menus import LEVEL_NAMES, RULE_NAMES, language_names, topic_names
from hangman.play.setup import MODES, choices_of

if TYPE_CHECKING:
    from hangman.play.saved_match import SavedMatch

ABOUT = {
    "daily": "The same word for everyone today. Keep your streak going!",
    "practice": "The words that you missed come back until you know them.",
    "lists": "Play your own words, from a file or pasted in.",
    "two-players": "One hides a word and the other guesses. Then you swap.",
    "evil": "An opponent who never lies, and never plays fair.",
    "computer": "Think of a word, and see if the computer finds it.",
}
READING_TIME = 4000  # Milliseconds for which no card's description replaces an error.


class Home(Screen):
    plain_news = "Soft.TLabel"

    def __init__(self, app: App) -> None:
        super().__init__(app.window)
        self.app, px = app, self.look.px
        self._reading = Timer(self, lambda: None)
        self._header().grid(sticky="ew")
        top = ttk.Frame(self)
        side_by_side(Scene(top, app.settings["scene"]), self._choices(top), gap=px(24))
        top.grid(sticky="nsew", pady=px(6))
        self._modes().grid(sticky="nsew")
        self.news.grid(sticky="nsew")
        self.rowconfigure(1, weight=5)
        self.rowconfigure(2, weight=2)
        self.rowconfigure(3, minsize=px(28))
        self.focus_on(self._first)
        app.warn(self)

    def say(self, news: str, tone: str = "") -> None:
        if tone or not self._reading.running:
            super().say(news, tone)
        if tone:
            self._reading.start(READING_TIME)

    def _header(self) -> ttk.Frame:
        header = ttk.Frame(self)
        ttk.Label(header, text="Hangman", style="Title.TLabel").pack(side="left")
        buttons = ttk.Frame(header)
        for name in ("Statistics", "Settings"):
            button(buttons, name, partial(self._open, name)).pack(side="left", padx=(8, 0))
        buttons.pack(side="right")
        return header

    def _choices(self, parent: tk.Misc) -> ttk.Frame:
        panel, setup, px = ttk.Frame(parent), self.app.setup, self.look.px
        language = Choice(panel, "Language", language_names(), setup.language, self._set_language)
        topics = topic_names(setup.language)
        self._topic = Choice(panel, "Topic", topics, setup.pack, self._setter("pack"))
        pair = ttk.Frame(panel)
        side_by_side(
            Choice(pair, "Level", LEVEL_NAMES, setup.level, self._setter("level")),
            Choice(pair, "Rules", RULE_NAMES, setup.rules, self._setter("rules")),
            gap=px(10),
        )
        starts = ttk.Frame(panel)
        offer = starting.interrupted(self.app.store, date.today())
        buttons = [button(starts, "Play", partial(self._start, "play"), accent=not offer)]
        if offer:
            buttons.insert(0, button(starts, "Carry on", partial(self._resume, offer), accent=True))
            self._explain(buttons[0], f"Back to your interrupted match: {offer.heading}")
        for start in buttons:
            start.configure(style=f"Big.{start['style']}")
        side_by_side(*buttons, gap=px(10))
        self._first = buttons[0]
        panel.columnconfigure(0, weight=1)
        rows: list[tk.Widget] = [language, self._topic, pair]
        for row, widget in enumerate(rows):
            widget.grid(sticky="ew")
            panel.rowconfigure(row, weight=2)
        starts.grid(sticky="nsew", pady=(px(10), 0))
        panel.rowconfigure(3, weight=1)
        return panel

    def _modes(self) -> ttk.Frame:
        frame, look, size = ttk.Frame(self), self.look, self.look.px(24)
        for number, (mode, about) in enumerate(ABOUT.items()):
            command = (
                partial(self._open, "Lists") if mode == "lists" else partial(self._start, mode)
            )
            card = button(frame, f"  {MODES.get(mode, 'My lists')}", command)
            icon = look.keep(shapes.icon(mode, size, look.colours.accent), size, size, True)
            card.configure(image=icon, compound="left", padding=(0, look.px(6)))
            row, column = divmod(number, 3)
            padding = look.px(4) * column, look.px(4) * (2 - column)
            card.grid(row=row, column=column, sticky="nsew", padx=padding, pady=look.px(4))
            frame.columnconfigure(column, weight=1, uniform="cards")
            frame.rowconfigure(row, weight=1)
            self._explain(card, about)
        return frame

    def _explain(self, widget: tk.Misc, about: str) -> None:
        for sequence in ("<Enter>", "<FocusIn>"):
            widget.bind(sequence, lambda _: self.say(about))

    def _setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self.app.remember(**choices_of(self.app.setup) | {name: value})

    def _set_language(self, language: str) -> None:
        self._topic.offer(topic_names(language), None)
        self.app.remember(language=language, pack=None)

    def _start(self, mode: str) -> None:
        self.app.start(self.app.setup._replace(mode=mode), self, self._play_instead)

    def _play_instead(self, match: "SavedMatch") -> None:
        """The interrupted match is given up only once another has really begun."""
        starting.decline(self.app.store, date.today())
        self.app.play(match)

    def _resume(self, offer: starting.Interrupted) -> None:
        if not self.is_working:
            self.work(lambda: starting.resume(offer, self.app.store, date.today()), self.app.play)

    def _open(self, name: str) -> None:
        getattr(import_module(f"hangman.desktop.screens.{name.lower()}"), name)(self.app)
