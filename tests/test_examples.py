"""Each plain program in examples/ plays as the engine does."""

import ast
import builtins
import random
import re
import subprocess
import sys
import time
import tkinter as tk
from pathlib import Path
from string import ascii_lowercase
from tkinter import messagebox
from types import SimpleNamespace

import phrase_game
import pytest
import widget
import word_file_game
from driving import Player, canvas_texts, descendants, xdotool

from hangman import InvalidGuess, course, hangman, new_round
from hangman.cli import main

EXAMPLES = Path(__file__).parent.parent / "examples"
WORDS = ["Banana", "x-ray", "café", "I", "don't", "R2D2", "rhythm", "banana"]


def guesses(seed, secret):
    """Without end: hits, misses, repeats, words and slips."""
    chance = random.Random(seed)
    odd = ["", "7", " E ", "dog", "DOG", "cow", "pig", secret.upper()]
    while True:
        yield chance.choice(chance.choice([ascii_lowercase, secret, secret, odd]))


@pytest.mark.parametrize("file", sorted(EXAMPLES.glob("*.py")), ids=lambda file: file.name)
def test_only_the_standard_library_is_needed(file):
    nodes = list(ast.walk(ast.parse(file.read_bytes())))
    names = [it.module for it in nodes if isinstance(it, ast.ImportFrom)]
    names += [name.name for it in nodes if isinstance(it, ast.Import) for name in it.names]
    assert {name.partition(".")[0] for name in names} <= sys.stdlib_module_names


@pytest.fixture
def printed(monkeypatch, capsys):
    """What a terminal shows when `play` is given these lines."""

    def printed(play, lines):
        def typing(prompt=""):
            print(prompt + (line := next(lines)).strip())
            return line

        monkeypatch.setattr(builtins, "input", typing)
        pipe = SimpleNamespace(readline=lambda: f"{next(lines)}\n", isatty=lambda: False)
        monkeypatch.setattr(sys, "stdin", pipe)
        play()
        return capsys.readouterr().out

    return printed


def test_the_phrase_game_says_what_the_product_says(printed):
    secret, endings = phrase_game.SECRET, set()
    assert len(secret) >= 15
    assert " " in secret
    for seed in range(40):
        said = printed(phrase_game.main, guesses(seed, secret))
        assert said == printed(lambda: main(["phrase", secret]), guesses(seed, secret))
        endings.add(said.splitlines()[-1].split()[0])
    assert endings == {"Congratulations!", "Sorry,"}


def test_the_sample_runs_are_true(printed):
    text = (EXAMPLES / "phrase_game.txt").read_text("utf-8")
    runs = re.findall(r"^\$ python phrase_game.py\n((?:.+\n)+)", text, re.M)
    assert [run.splitlines()[-1].split()[0] for run in runs] == ["Congratulations!", "Sorry,"]
    for run in runs:
        typed = re.findall(r"^Guess \d+ of 20: (.*)", run, re.M)
        assert printed(phrase_game.main, iter(typed)) == run


def test_the_phrase_game_ends_cleanly_with_its_input():
    command = [sys.executable, "-I", "-S", EXAMPLES / "phrase_game.py"]
    game = subprocess.run(command, input="e\n", capture_output=True, text=True, timeout=60)
    assert "-------e ---e- -e--e--" in game.stdout
    assert (game.returncode, game.stderr) == (0, "")


def test_the_widget_shows_what_the_product_shows(player, monkeypatch):
    boxes = []
    monkeypatch.setattr(messagebox, "showinfo", lambda title, message, **_: boxes.append(message))

    def shown(game, letter):
        before = len(boxes)
        game.click(letter)
        return [it.get() for it in descendants(game) if isinstance(it, tk.Entry)], boxes[before:]

    for seed, word in enumerate([*WORDS, "ice cream"] * 2):
        ours, theirs = widget.hangman(word, player.window), hangman(word, player.window)
        for letter in random.Random(seed).choices(ascii_lowercase + word * 3, k=30):
            if letter.isascii():
                assert shown(ours, letter) == shown(theirs, letter)
    assert set(boxes) == {"You Win!", "You Lose!"}


def test_each_button_of_the_widget_guesses_its_own_letter(player):
    widget.hangman("apple", player.window).pack()
    for letter in "AZE":
        player.click(letter)
    assert [it.get() for it in player.find(tk.Entry)] == ["A???E", "AE", "Z"]


def test_the_widget_refuses_a_word_that_it_cannot_win():
    with pytest.raises(ValueError, match="A to Z"):
        widget.hangman("кот")


def texts(canvas, tag="all"):
    items = [it for it in canvas_texts(canvas) if it in canvas.find_withtag(tag)]
    return [canvas.itemcget(it, "text") for it in items]


def board(canvas):
    fills = {it: canvas.itemcget(f"letter-{it}", "fill") for it in ascii_lowercase}
    coloured = {it: fill == word_file_game.GREEN for it, fill in fills.items() if fill != "white"}
    return "".join(texts(canvas, "word")), coloured, len(canvas.find_withtag("hangman"))


def board_of(round):
    hits = {it.guess.letters: bool(it.places) for it in round.turns if not it.guess.is_word}
    return round.board.replace("_", ""), hits, 6 - round.lives


@pytest.mark.parametrize("seed", range(4))
def test_the_word_file_game_follows_the_engine(player, tmp_path, monkeypatch, seed):
    path, canvas = tmp_path / "words.txt", tk.Canvas(player.window)
    path.write_text("“{}, {}!” -- 42\r\n{}".format(*WORDS[:2], " ".join(WORDS[2:])), "utf-8-sig")
    rounds, after_each_guess = [], []

    def clicks():
        yield str(path)
        for word in course.ExtractData(path):
            round, typing = new_round(word, "file"), guesses(f"{seed} {len(rounds)}", word)
            while not round.outcome:
                assert board(canvas) == board_of(round)
                yield (guess := next(typing))
                try:
                    round = round.guess(guess)
                except InvalidGuess:
                    assert "does not count" in after_each_guess[-1][1]
                assert after_each_guess[-1][0] == board_of(round)
            assert after_each_guess[-1][1].startswith(
                "Well done" if round.outcome == "won" else "Bad"
            )
            rounds.append(round)
        yield ""

    def look(*_):
        after_each_guess.append((board(canvas), *texts(canvas, "news")))

    typed = clicks()
    monkeypatch.setattr(word_file_game, "wait_for_click", lambda *_: next(typed))
    monkeypatch.setattr(word_file_game, "pause", look)
    word_file_game.DisplayWindow(canvas)
    assert len(rounds) == len(WORDS)
    assert texts(canvas, "board") == [
        f"{name} {kind}: {sum(it.how_many(verdict, words=kind == 'words') for it in rounds)}"
        for kind in ("letters", "words")
        for name, verdict in (("Right", "hit"), ("Wrong", "miss"))
    ]


def test_the_word_file_game_with_real_keys_and_clicks(
    screen, callback_errors, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    for name, content in {"empty": b"", "old": "café".encode("utf-16"), "good": b"cat"}.items():
        (tmp_path / name).write_bytes(content)
    steps = [("Type the name", "absent"), ("missing", "empty"), ("empty", "old"), ("UTF-8", "good")]
    steps += [("Type a letter", "z"), ("no Z", "cat"), ("Wrong letters: 1", "")]
    times, play = [], word_file_game.DisplayWindow

    def watch(canvas):
        """The next step is taken once its text shows and the entry is empty again."""
        (entry,) = canvas.winfo_children()
        if any(steps[0][0] in it for it in texts(canvas)) and not entry.get():
            assert (canvas.winfo_width(), canvas.winfo_height(), entry["width"]) == (1080, 810, 20)
            times.append(time.monotonic())
            xdotool("type", steps.pop(0)[1])
            xdotool("mousemove", 200, 200, "click", 1)
        if steps:
            canvas.after(100, watch, canvas)

    def watched(canvas):
        Player(canvas).until(canvas.winfo_viewable)
        canvas.after(100, watch, canvas)
        limit = canvas.after(40_000, sys.exit, f"stuck before {steps}")
        play(canvas)
        canvas.after_cancel(limit)

    monkeypatch.setattr(word_file_game, "DisplayWindow", watched)
    word_file_game.main()
    assert steps == []
    assert times[-2] - times[-3] >= 2
