"""A window that fills the screen, and whose text and controls grow with it."""

import tkinter as tk
from collections.abc import Callable

from hangman.desktop import dialogs
from hangman.desktop.look import density_of, set_zoom, zoom_of
from hangman.desktop.timer import Timer

# The room that each unit of zoom needs. A square projector is given less, so that it grows too.
WIDTH, FULL_SCREEN_WIDTH, HEIGHT = 1000, 800, 570
STEPS = 8  # To a unit. Tk never forgets a theme, and each step makes one.
SETTLING = 120  # Milliseconds for which a window must keep its size.


class Zoom:
    def __init__(self, window: tk.Tk, rebuild: Callable[[], object]) -> None:
        self._window, self._rebuild = window, rebuild
        self._is_wanted = self._was_full = False
        self._settling = Timer(window, self._settled)
        window.bind("<Configure>", self._resized, add=True)
        window.bind("<F11>", lambda _event: self._fill(not self._is_full))

    def follow(self, is_wanted: bool) -> None:
        """Only a change counts, so that what the player did with F11 stands."""
        if is_wanted and not self._is_wanted:
            self._was_full = self._is_full
            self._fill(True)
        elif self._is_wanted and not (is_wanted or self._was_full):
            self._fill(False)
        self._is_wanted = is_wanted

    @property
    def _is_full(self) -> bool:
        return bool(self._window.attributes("-fullscreen"))

    def _fill(self, is_full: bool) -> None:
        self._window.attributes("-fullscreen", is_full)

    def _resized(self, event: "tk.Event[tk.Misc]") -> None:
        if event.widget is self._window:
            self._settling.start(SETTLING)

    def _settled(self) -> None:
        window, width = self._window, FULL_SCREEN_WIDTH if self._is_full else WIDTH
        room = min(window.winfo_width() / width, window.winfo_height() / HEIGHT)
        zoom = max(1, int(room / density_of(window) * STEPS) / STEPS)
        if dialogs.is_open(window):  # It would go down with its screen.
            self._settling.start(SETTLING)
        elif zoom != zoom_of(window):
            set_zoom(window, zoom)
            self._rebuild()
