"""With nowhere to print, as after a double click on Windows."""

import sys
import tkinter as tk
import webbrowser
from tkinter import messagebox

import httpx
import pytest

from hangman import cli
from hangman.cli.no_console import run_with_dialogs
from hangman.desktop.window import new_window


@pytest.fixture
def told(screen, monkeypatch):
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    monkeypatch.setattr(tk.Tk, "report_callback_exception", tk.Tk.report_callback_exception)
    told = []
    monkeypatch.setattr(
        messagebox, "showinfo", lambda _title, text, detail, **_: told.append(f"{text} {detail}")
    )
    return told


def run(*arguments):
    return run_with_dialogs(lambda: cli._run(list(arguments), has_console=False))


@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("missing.txt", 1, "missing.txt was not found"),
        ("serve missing.txt --port=0", 1, "missing.txt was not found"),
        ("--what", 2, "unrecognized arguments: --what"),
        ("--version", 0, "hangman "),
        ("words --pack en/animals", 0, ""),
    ],
)
def test_what_would_be_printed_is_one_dialog_that_fits(told, command, status, said):
    assert run(*command.split()) == status
    (text,) = told
    assert text.startswith(said)
    assert text.count("\n") < 30


def test_a_fault_is_shown_whether_or_not_the_window_is_open(told):
    def game():
        window = new_window()
        window.after(0, lambda: 1 / 0)
        window.update()
        window.destroy()
        raise LookupError("no such thing")

    assert run_with_dialogs(game) == 1
    last_lines = [text.splitlines()[-1] for text in told]
    assert last_lines == ["ZeroDivisionError: division by zero", "LookupError: no such thing"]


def test_it_says_why_no_window_can_open(told, monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    run()
    assert "resvg, which draws the pictures, cannot load" in told[0]


def test_serve_runs_until_its_dialog_is_closed(told, monkeypatch):
    def fetch():
        return httpx.get(opened[0], trust_env=False).status_code

    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setattr(
        messagebox, "showinfo", lambda *_, detail, **__: told.extend([detail, fetch()])
    )
    assert run("serve", "--port=0") == 0
    assert told == [f"No browser opened. Go to {opened[0]}", 303]
    with pytest.raises(httpx.ConnectError):
        fetch()
