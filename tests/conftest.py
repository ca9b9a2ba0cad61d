import gc
import os
import subprocess
import sys
import tkinter as tk

import pytest
from driving import Player, lasting_screen
from hypothesis import settings

from hangman.desktop.window import new_window, size_window

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's own data or language."""
    monkeypatch.setenv("HANGMAN_HOME", str(tmp_path / "home"))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    return tmp_path / "home"


@pytest.fixture(scope="session")
def shared_screen():
    return lasting_screen()


@pytest.fixture
def screen(shared_screen, home, monkeypatch):
    monkeypatch.setenv("DISPLAY", shared_screen)


@pytest.fixture
def callback_errors(monkeypatch):
    """An exception in a Tk callback fails the test."""
    errors = []
    monkeypatch.setattr(tk.Tk, "report_callback_exception", lambda *error: errors.append(error[2]))
    yield errors
    gc.collect()  # Tk objects must not be left for another thread to free.
    if errors:
        raise errors[0]


@pytest.fixture
def player(screen, callback_errors):
    window = new_window()
    window.tk.createcommand("bgerror", lambda text: callback_errors.append(tk.TclError(text)))
    size_window(window)
    player = Player(window)
    yield player
    if player.is_open():
        window.destroy()


@pytest.fixture
def hangman_command():
    def run(*arguments, typed="", **environment):
        return subprocess.run(
            [sys.executable, "-m", "hangman", *map(str, arguments)],
            input=typed,
            env=os.environ | environment,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    return run
