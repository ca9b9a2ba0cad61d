"""A callback for later, which dies with its widget."""

import tkinter as tk
from collections.abc import Callable
from typing import Literal


class Timer:
    def __init__(self, owner: tk.Misc, callback: Callable[[], object]) -> None:
        self._owner, self._callback = owner, callback
        self._pending: str | None = None
        # A window also hears of the death of each widget in it.
        owner.bind(
            "<Destroy>", lambda event: self.cancel() if event.widget is owner else None, add=True
        )

    @property
    def running(self) -> bool:
        return self._pending is not None

    def start(self, milliseconds: int | Literal["idle"]) -> None:
        self.cancel()
        self._pending = self._owner.after(milliseconds, self._fire)

    def cancel(self) -> None:
        if self._pending:
            self._owner.after_cancel(self._pending)
        self._pending = None

    def _fire(self) -> None:
        self._pending = None
        self._callback()
