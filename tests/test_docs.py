"""The examples in the README and the docs run, and say what the product says."""

import doctest
import json
import re
import shlex
import tkinter as tk
from pathlib import Path

import pytest
from driving import Player

from hangman.course import DisplayHangManStage
from hangman.desktop.file_game import FilePrompt

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(kind):
    return [
        pytest.param(block, id=page.name)
        for page in PAGES
        for block in re.findall(rf"^```{kind}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)
    ]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "words.txt").write_text("otter\nbadger\nheron\n")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("block", examples("pycon"))
def test_python_sessions(block):
    example = doctest.DocTestParser().get_doctest(block, {}, "example", None, 0)
    assert doctest.DocTestRunner().run(example).failed == 0


def test_the_chat_bot():
    (source,) = (it.values[0] for it in examples("python") if "def reply(" in it.values[0])
    assert len(source.splitlines()) <= 30
    bot = {}
    exec(source, bot)
    reply = bot["reply"]
    assert "_ _" in reply("ada", "hello")
    assert "Try " in reply("ada", "hint")
    assert "letter" in reply("ada", "7")
    assert "Tried: q" in reply("ada", "q")
    assert "Tried: q" not in reply("bo", "hello")
    word = json.loads(bot["games"]["ada"])["words"][0]
    assert reply("ada", word) == f"You won! It was {word}."


@pytest.fixture
def window_of(screen, callback_errors, monkeypatch):
    """Runs the window program that has these words in it, and hands its window over."""
    windows = []
    monkeypatch.setattr(tk.Tk, "mainloop", lambda window: windows.append(window))

    def window_of(words):
        (source,) = (it.values[0] for it in examples("python") if words in it.values[0])
        exec(source, {})
        return Player(windows[-1])

    yield window_of
    for window in windows:
        window.destroy()


def test_the_widget_program(window_of):
    player = window_of('hangman("APPLE", root)')
    player.click("P")
    assert [entry.get() for entry in player.find(tk.Entry)] == ["?PP??", "P", ""]


def test_the_teaching_names_program(window_of):
    player = window_of("DisplayHangManStage(")
    (prompt,) = player.find(FilePrompt)
    prompt.entry.focus_force()
    player.type("words.txt\n")
    player.sees("Word 1 of 3")
    prompt.master.destroy()
    drawn, same = player.picture(), []
    for stage in range(7):
        DisplayHangManStage(stage, player.window)
        same.append(player.picture() == drawn)
    assert same == [stage == 3 for stage in range(7)]  # "otter" has no A, I or U.


@pytest.mark.parametrize("block", examples("console"))
def test_terminal_sessions(block, hangman_command):
    command, _, expected = block.partition("\n")
    guesses = re.findall(r"^(?:Guess \d+ of 20|Your guess): (.*\n)", expected, re.M)
    result = hangman_command(*shlex.split(command)[2:], typed="".join(guesses))
    assert result.stdout + result.stderr == expected


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!http)([^)#"]+)', page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
