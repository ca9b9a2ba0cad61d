"""The seconds that are left of a turn, on a bar that drains."""

import tkinter as tk
from collections.abc import Callable

from hangman.desktop import shapes
from hangman.desktop.drawing import Drawing
from hangman.desktop.timer import Timer

SECOND = 1000
HURRY = 5  # Seconds.


class Countdown(Drawing):
    def __init__(
        self, parent: tk.Misc, is_held: Callable[[], bool], time_up: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self._is_held, self._time_up = is_held, time_up
        self._turn: tuple[int, int] | None = None
        self._seconds = self.left = 0
        self._timer = Timer(self, self._tick)

    def show(self, number: int, seconds: int) -> None:
        """It starts again for a new turn only: a stray key buys no time."""
        if (number, seconds) != self._turn:
            self._turn, self._seconds, self.left = (number, seconds), seconds, seconds
            self._timer.cancel()
            if seconds:
                self._timer.start(SECOND)
            self.configure(width=self.look.px(120) if seconds else 1)
            self.redraw()

    def draw(self, width: int, height: int) -> None:
        if not self._seconds:
            return
        colours, px = self.look.colours, self.look.px
        ink = colours.miss if self.left <= HURRY else colours.accent
        length, thickness = max(width - px(52), 1), px(18)
        bar = shapes.rounded(length, thickness, px(6), colours.line)
        bar += shapes.rounded(length * self.left / self._seconds, thickness, px(6), ink)
        self.put(bar, px(52), (height - thickness) / 2, length, thickness)
        font = self.look.font(32, bold=True)
        self.create_text(px(46), height / 2, text=self.left, anchor="e", font=font, fill=ink)

    def _tick(self) -> None:
        if not self._is_held():
            self.left -= 1
            self.redraw()
        if self.left > 0:
            self._timer.start(SECOND)
        else:
            self._time_up()
