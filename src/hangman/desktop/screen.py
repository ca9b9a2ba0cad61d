"""A screen fills a window, in place of the screen before it."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from hangman.desktop.look import look_of
from hangman.desktop.mirror import Mirror
from hangman.desktop.theme import use_theme
from hangman.desktop.widgets import Paragraph
from hangman.text import Text

TONES = {"hit": "Hit.TLabel", "won": "Hit.TLabel", "miss": "Miss.TLabel", "lost": "Miss.TLabel"}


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
        self.warning: Text = ""
        self._bindings: list[tuple[str, str]] = []
        self.columnconfigure(0, weight=1)
        self.place(relwidth=1, relheight=1)
        if self.look.is_mirrored:
            self._mirror = Mirror(self)
            self.on("<Map>", lambda event: self._appeared(str(event.widget)))

    def again(self) -> None:
        """Give way to a copy of this screen, made at the window's new size."""

    def say(self, news: Text, tone: str = "") -> None:
        """Tell the player something. `tone` is "hit", "miss" or neither."""
        self.news.say(news, TONES.get(tone, self.plain_news))

    def focus_on(self, control: tk.Misc) -> None:
        if self.master.winfo_viewable():
            self.update_idletasks()  # Until the control is on show, keys for it would be lost.
        control.focus_force()

    def warn(self, warning: Text) -> None:
        """Show a banner that stays for as long as the screen does, or until it is clicked."""
        self.warning = warning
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

    def _appeared(self, name: str) -> None:
        if f"{name}.".startswith(f"{self}."):
            self._mirror.flip(name)

    def destroy(self) -> None:
        window = self.winfo_toplevel()
        for sequence, name in self._bindings:
            # Before Python 3.11.7, `unbind` also drops everyone else's handlers.
            others = [line for line in window.bind(sequence).split("\n") if name not in line]
            window.bind(sequence, "\n".join(others).strip())
            window.deletecommand(name)
        self._bindings.clear()
        super().destroy()


def show_again(window: tk.Misc) -> None:
    for child in window.winfo_children():
        if isinstance(child, Screen):
            child.again()
