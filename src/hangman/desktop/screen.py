"""A screen fills a window, in place of the screen before it."""

import threading
import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import TypeVar

from hangman.collector import collector_paused
from hangman.desktop.look import look_of
from hangman.desktop.theme import use_theme
from hangman.desktop.timer import Timer
from hangman.desktop.widgets import Paragraph
from hangman.game.errors import Mistake

T = TypeVar("T")
TONES = {"hit": "Hit.TLabel", "won": "Hit.TLabel", "miss": "Miss.TLabel", "lost": "Miss.TLabel"}
ONE_JOB_AT_A_TIME = threading.Lock()


class Screen(ttk.Frame):
    """Each screen finds a place in its grid for `news`."""

    plain_news = "News.TLabel"

    def __init__(self, window: tk.Misc) -> None:
        for child in window.winfo_children():
            if isinstance(child, Screen):
                child.destroy()
        self.look = look_of(window)
        use_theme(self.look)
        px = self.look.px
        super().__init__(window, padding=(px(22), px(10), px(22), px(14)))
        self.news = Paragraph(self, style=self.plain_news)
        self._bindings: list[tuple[str, str]] = []
        self._collect: Callable[[], None] = lambda: None
        self._waiting = Timer(self, lambda: self._collect())
        self.columnconfigure(0, weight=1)
        self.place(relwidth=1, relheight=1)

    @property
    def is_working(self) -> bool:
        return self._waiting.running

    def say(self, news: str, tone: str = "") -> None:
        """Tell the player something. `tone` is "hit", "miss" or neither."""
        self.news.configure(style=TONES.get(tone, self.plain_news))
        self.news.say(news)

    def focus_on(self, control: tk.Misc) -> None:
        if self.master.winfo_viewable():
            self.update_idletasks()  # Until the control is on show, keys for it would be lost.
        control.focus_force()

    def warn(self, warning: str) -> None:
        """Show a banner that stays for as long as the screen does, or until it is clicked."""
        banner = Paragraph(self, warning, style="Warning.TLabel")
        banner.grid(sticky="ew", pady=(self.look.px(6), 0))
        banner.bind("<Button-1>", lambda _: banner.grid_remove())

    def on(self, sequence: str, handler: Callable[["tk.Event[tk.Misc]"], object]) -> None:
        """Handle an event anywhere in the window, for as long as this screen stands."""
        window = self.winfo_toplevel()
        name = window.bind(sequence, handler, add=True)
        # The event that closes a screen may still be on its way to that screen's handler.
        call = f'"[{name} '
        window.bind(
            sequence, window.bind(sequence).replace(call, f"[winfo exists {self}] && {call}")
        )
        self._bindings.append((sequence, name))

    def work(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        """Do a slow job, which must not touch Tk, in a thread. Only the latest is waited for."""
        results: list[T] = []
        errors: list[Exception] = []

        def run() -> None:
            # A collection here could free Tk's objects, which only the window's thread may do.
            with ONE_JOB_AT_A_TIME, collector_paused():
                try:
                    results.append(job())
                except Exception as error:
                    errors.append(error)

        def collect() -> None:
            if thread.is_alive():
                self._waiting.start(10)
                return
            self.configure(cursor="")
            if results:
                then(results[0])
            elif isinstance(errors[0], Mistake):
                self.say(str(errors[0]), "miss")
            else:
                raise errors[0]

        thread = threading.Thread(target=run, daemon=True)  # Closing need not wait for it.
        thread.start()
        self.configure(cursor="watch")
        self._collect = collect
        self._waiting.start(1)

    def destroy(self) -> None:
        window = self.winfo_toplevel()
        for sequence, name in self._bindings:
            # Before Python 3.11.7, `unbind` also drops everyone else's handlers.
            others = [line for line in window.bind(sequence).split("\n") if name not in line]
            window.bind(sequence, "\n".join(others).strip())
            window.deletecommand(name)
        self._bindings.clear()
        super().destroy()
