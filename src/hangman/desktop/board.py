"""The board: it shows a view, and passes on the letters that are clicked."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from hangman.desktop.keyboard import Keyboard
from hangman.desktop.lives import Lives
from hangman.desktop.scene import Scene, draw_stage
from hangman.desktop.tiles import TileRows
from hangman.desktop.widgets import Paragraph, Screen
from hangman.play.view import View

TONES = {"hit": "Hit.TLabel", "won": "Hit.TLabel", "miss": "Miss.TLabel", "lost": "Miss.TLabel"}


class Board(Screen):
    """Each game puts its own controls in `header` and `footer`."""

    def __init__(self, window: tk.Misc, on_letter: Callable[[str], object]) -> None:
        super().__init__(window)
        px = self.look.px
        self.configure(padding=(px(22), px(10), px(22), px(16)))
        self.header, self.footer = ttk.Frame(self), ttk.Frame(self)
        self.lives = Lives(self.header)
        self.lives.pack(side="right", fill="both", expand=True)
        self.scene = Scene(self)
        self.scene.configure(width=1, height=1)
        self.clue = Paragraph(self, style="Clue.TLabel")
        self.tiles = TileRows(self)
        self.news = ttk.Label(self, style="News.TLabel", anchor="center")
        self.keyboard = Keyboard(self, on_letter)

        self.columnconfigure(0, weight=1)
        rows = [
            (self.header, 0, 46),
            (self.scene, 58, 0),
            (self.clue, 0, 0),
            (self.tiles, 15, 56),
            (self.news, 0, 34),
            (self.keyboard, 18, 64),
            (self.footer, 0, 0),
        ]
        for row, (widget, weight, least) in enumerate(rows):
            widget["width"] = 1
            widget.grid(row=row, sticky="nsew")
            self.rowconfigure(row, weight=weight, minsize=px(least))
        self.scene.grid(pady=(px(4), px(10)))
        self.footer.grid(pady=(px(10), 0))
        self.clue.grid_remove()

    def show(self, view: View, news: str) -> None:
        draw_stage(view.stage, self, view.rules.lives, view.outcome)
        self.lives.show(view)
        self.tiles.show(view)
        self.keyboard.show(view)
        self.say(news, view.outcome or (view.latest.verdict if view.latest else ""))

    def say(self, news: str, tone: str = "") -> None:
        self.news.configure(text=news, style=TONES.get(tone, "News.TLabel"))
