"""The examples in the README and the docs run, and say what the product says."""

import doctest
import json
import re
import shlex
import tkinter as tk
from pathlib import Path

import pytest
from driving import Player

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


@pytest.mark.parametrize("block", [it for it in examples("python") if "Tk" in it.values[0]])
def test_window_programs(block, screen, callback_errors, monkeypatch):
    colours = []

    def look_and_close(window):
        colours.append(len(Player(window).picture().getcolors(1 << 24)))
        window.destroy()

    monkeypatch.setattr(tk.Tk, "mainloop", look_and_close)
    exec(block, {})
    assert colours[0] > 50


@pytest.mark.parametrize("block", examples("console"))
def test_terminal_sessions(block, hangman_command):
    command, _, expected = block.partition("\n")
    guesses = re.findall(r"^(?:Guess \d+ of 20|Your guess): (.*\n)", expected, re.M)
    result = hangman_command(*shlex.split(command)[2:], typed="".join(guesses))
    assert result.stdout + result.stderr == expected


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
