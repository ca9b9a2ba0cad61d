"""Doing a job that may be slow, without freezing the window."""

import gc
import tkinter as tk
from collections.abc import Callable
from threading import Thread
from typing import Any

from hangman.desktop.timer import Timer

GLANCE = 0.05  # Seconds. A job that is done by then is answered at once.


class Worker:
    """One job at a time, in a thread. A job must not touch Tk."""

    def __init__(self, window: tk.Misc, then: Callable[[Any], object]) -> None:
        self._window, self._then = window, then
        self._waiting = Timer(window, self._collect)
        self._outcome: list[Any] = []
        self.thread = Thread()

    @property
    def is_busy(self) -> bool:
        return self._waiting.running

    def start(self, job: Callable[[], object]) -> None:
        def run() -> None:
            try:
                self._outcome.append(job())
            except Exception as error:
                self._outcome.append(error)

        gc.disable()  # A collection there could free Tk's objects, which only this thread may do.
        self.thread = Thread(target=run, daemon=True)  # Closing need not wait for it.
        self.thread.start()
        self.thread.join(GLANCE)
        self._collect()

    def _collect(self) -> None:
        if bool(self._window["cursor"]) != (is_alive := self.thread.is_alive()):
            self._window["cursor"] = "watch" if is_alive else ""
        if is_alive:
            self._waiting.start(10)
            return
        gc.enable()
        if isinstance(result := self._outcome.pop(), Exception):
            raise result
        self._then(result)
