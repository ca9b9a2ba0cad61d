"""Seeded random keys, clicks and resizes. Any error in a callback fails the test."""

import os
import random
from string import ascii_lowercase
from tkinter import filedialog, messagebox

import pytest
from driving import descendants

from hangman import hangman
from hangman.desktop import file_game
from hangman.desktop.app import App
from hangman.match.setup import Setup
from hangman.menus.visit import Visit
from hangman.modes import MODES

STEPS = int(os.environ.get("HANGMAN_WEAR", "120"))
KEYS = [*ascii_lowercase, *["Return", "Tab", "space", "question", "Down"] * 4, "4", "plus"]
KEYS += ["Escape", "BackSpace", "Left", "Right", "Up", "F1", "Shift-Tab", "Control-z"]


@pytest.fixture
def words(tmp_path, monkeypatch):
    """A word file, which every dialog chooses."""
    path = tmp_path / "words.txt"
    path.write_text("ox\ncat\nice cream\n" * 9)
    monkeypatch.setattr(filedialog, "askopenfilename", lambda **_: str(path))
    monkeypatch.setattr(filedialog, "asksaveasfilename", lambda **_: str(tmp_path / "out.csv"))
    for box in ("askyesno", "showinfo"):
        monkeypatch.setattr(messagebox, box, lambda *_, **__: True)
    monkeypatch.setattr(messagebox, "askyesnocancel", lambda *_, **__: None)  # No server starts.
    return path


def wear(player, seed):
    """Ends by closing the window, whatever it is in the middle of."""
    chance, window = random.Random(f"{seed} {STEPS}"), player.window
    for _ in range(STEPS):
        player.wait(chance.choice((0, 0, 0, 0.02)))
        if not player.is_open():
            return
        roll = chance.random()
        if roll < 0.02:
            window.geometry(f"{chance.randint(1, 1200)}x{chance.randint(1, 900)}")
        elif roll < 0.25:
            shown = [it for it in descendants(window) if it.winfo_viewable()]
            target = chance.choice(shown or [window])
            x, y = chance.randrange(target.winfo_width()), chance.randrange(target.winfo_height())
            for event in ("<Enter>", "<Button-1>", "<ButtonRelease-1>"):
                if player.is_open() and target.winfo_exists():
                    target.event_generate(event, x=x, y=y)
        else:
            key = chance.choice(KEYS)
            window.event_generate(f"<{key}>" if len(key) > 1 else f"<Key-{key}>")
    if player.is_open():
        window.destroy()


@pytest.mark.parametrize("mode", MODES)
def test_the_full_game(player, words, household, mode):
    app = App(player.window, Visit(household))
    app.start(Setup(mode=mode, seed=1))
    wear(player, mode)
    app.worker.thread.join()


def test_the_word_file_game(player, words, monkeypatch):
    monkeypatch.setattr(file_game, "PAUSE", 30)
    file_game.ask_for_file(player.window, str(words))
    wear(player, "file")


def test_the_compact_widget(player, words):
    hangman("quiz", player.window).pack()
    wear(player, "classic")
