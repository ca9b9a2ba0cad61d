import tkinter as tk
from tkinter import messagebox

import pytest
from driving import descendants

from hangman import hangman


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(messagebox, "showinfo", lambda title, message, **_: shown.append(message))
    return shown


def fields(game):
    return [entry.get() for entry in descendants(game) if isinstance(entry, tk.Entry)]


def test_a_win_is_announced_once(player, boxes):
    game = hangman("apple", player.window)
    game.pack()
    assert isinstance(game, tk.Frame)
    assert game.word == "APPLE"
    assert len(player.find(tk.Button)) == 26
    assert [entry["state"] for entry in player.find(tk.Entry)] == ["readonly"] * 3
    for letter in "AZAZE":
        player.click(letter)
    assert fields(game) == ["A???E", "AE", "Z"]
    for letter in "PLLQ":
        player.click(letter)
    assert (fields(game), boxes) == (["APPLE", "AEPL", "Z"], ["You Win!"])


def test_games_share_a_window_and_the_sixth_miss_loses(player, boxes):
    first, second = hangman("ice café", player.window), hangman("cat", player.window)
    first.click("e")
    for letter in "BDEFG":
        second.click(letter)
    assert boxes == []
    for letter in "HIC":
        second.click(letter)
    assert (fields(second), boxes) == (["???", "", "BDEFGH"], ["You Lose!"])
    assert fields(first) == ["??E ???É", "E", ""]


def test_a_word_that_its_buttons_cannot_win_is_refused(player):
    with pytest.raises(ValueError, match="A to Z"):
        hangman("кот", player.window)


def test_letters_can_be_typed_after_tabbing_to_a_button(player):
    game = hangman("apple", player.window)
    game.pack()
    game.focus_force()
    player.press("a", "Tab", "p")
    assert fields(game) == ["APP??", "AP", ""]
