"""A screen with a title, a way back, a body and a row of buttons."""

from collections.abc import Callable
from tkinter import ttk

from hangman.desktop.app import App
from hangman.desktop.scene import Scene
from hangman.desktop.screen import Screen
from hangman.desktop.widgets import button
from hangman.game.round import Outcome


class Page(Screen):
    def __init__(self, app: App, title: str, back: Callable[[], object] | None = None) -> None:
        super().__init__(app.window)
        self.app, px = app, self.look.px
        header = ttk.Frame(self)
        self.back = button(header, "Back" if back else "Menu", back or app.home)
        self.back.pack(side="left")
        ttk.Label(header, text=title, style="Title.TLabel").pack(side="left", padx=px(18))
        self.body = ttk.Frame(self)
        self._footer = ttk.Frame(self)
        header.grid(sticky="ew")
        self.body.grid(sticky="nsew", pady=(px(12), 0))
        self.news.grid(sticky="ew", pady=px(6))
        self._footer.grid()
        self.rowconfigure(1, weight=1)
        self.body.columnconfigure(0, weight=1)
        self.on("<Escape>", lambda _: self.back.invoke())
        self.back.focus_set()

    def add_button(
        self, text: str, command: Callable[[], object], accent: bool = False
    ) -> ttk.Button:
        made = button(self._footer, text, command, accent)
        made.pack(side="left", padx=self.look.px(5))
        return made

    def add_scene(self, outcome: Outcome | None = None) -> None:
        """The scene, at the top of the body, taking all the height that is to spare."""
        scene = Scene(self.body, self.app.settings["scene"])
        scene.show(0, outcome=outcome)
        scene.grid(row=0, sticky="nsew", pady=(0, self.look.px(16)))
        self.body.rowconfigure(0, weight=1)
