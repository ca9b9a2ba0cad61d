"""The fancy style, through a real pseudo-terminal."""

import os
import re
import select
import signal
import subprocess
import sys

import pytest

from hangman.terminal.board import FIRM_SPACE
from hangman.terminal.text import width_of

termios = pytest.importorskip("termios")
# Ctrl-C only reaches a process whose controlling terminal this is.
LAUNCH = "import os, hangman.cli; os.login_tty(0); raise SystemExit(hangman.cli.main())"


class Terminal:
    def __init__(self, arguments, environment):
        self.ours, self.theirs = os.openpty()
        termios.tcsetwinsize(self.theirs, (24, 80))
        self.mode, self.sent = termios.tcgetattr(self.ours), b""
        self.game = subprocess.Popen(
            [sys.executable, "-c", LAUNCH, "play", "--terminal", *arguments],
            stdin=self.theirs,
            stdout=self.theirs,
            stderr=self.theirs,
            env=os.environ | {"TERM": "xterm"} | environment,
        )

    def press(self, keys, until=b"\x1b[J"):
        """The page that is drawn next, which has to fit."""
        start = len(self.sent)
        os.write(self.ours, keys.encode())
        while until not in self.sent[start:]:
            assert select.select([self.ours], [], [], 10)[0], self.sent[-2000:]
            self.sent += os.read(self.ours, 65536)
        page = re.sub(r"\x1b\[[?\d]*[a-zA-Z]|\r", "", self.sent[start:].decode())
        if until == b"\x1b[J":
            assert page.count("\n") < 24
            assert max(map(width_of, page.splitlines())) <= 80
        return page


@pytest.fixture
def terminal():
    opened = []

    def start(*arguments, until=b"\x1b[J", **environment):
        opened.append(Terminal(arguments, environment))
        opened[-1].press("", until)
        return opened[-1]

    yield start
    for it in opened:
        it.game.kill()
        it.game.wait()
        os.close(it.ours)
        os.close(it.theirs)


def test_the_first_start_is_one_key_from_a_round(terminal):
    assert "6 lives left" in terminal().press("\r")


def test_a_key_is_a_guess_and_the_whole_word_and_the_coach_are_a_key_away(terminal):
    game = terminal("--word", "ёжик", "--lang", "ru")
    assert "_ ж _ _" in game.press("ж")
    assert "Whole answer:" in game.press(" ")
    assert "You found it!" in game.press("ежикк\x7f\r")
    assert "Strong guesses" in game.press("?")
    game.press("x")
    game.press("\r", until=b"Solved 1 of 1.")
    assert game.game.wait() == 0


def test_stray_keys_and_pastes_cost_nothing(terminal):
    game = terminal("--word", "apple")
    for keys in ("\x1b[A", "\x1bOP", "\x1b[15;2~", "\x1b[[A", "\x1bx", "\x7f", "\t", "7", "ж"):
        assert "6 lives left" in game.press(keys)
    for paste in ("b\rc\rdfg\r", "\x1b[200~z\r\x1b[201~"):
        assert "Whole answer:" in game.press(paste)
        assert "6 lives left" in game.press("\x1b")


def test_hit_and_miss_differ_without_colour(terminal):
    game = terminal("--word", "apple", NO_COLOR="1")
    game.press("p")
    page = game.press("z")
    assert "[P]" in page
    assert "Missed: Z" in page
    assert not re.search(rb"\x1b\[[\d;]*m", game.sent)


def test_a_long_phrase_wraps_between_words(terminal):
    phrase = "the quick brown fox jumps over the lazy dog and runs far away"
    game = terminal("--word", phrase)
    game.press("\r")
    page = game.press(phrase + "\r")
    assert all(" ".join(word) in page for word in phrase.split())
    assert "Hooray" in page


@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 0), ("", 143)])
def test_the_terminal_is_given_back(terminal, key, status):
    game = terminal("--word", "apple")
    assert termios.tcgetattr(game.ours) != game.mode
    if not key:
        game.game.send_signal(signal.SIGTERM)
    game.press(key, until=b"\x1b[?25h\x1b[?1049l")
    assert game.game.wait() == status
    assert termios.tcgetattr(game.ours) == game.mode


@pytest.mark.parametrize("term", ["xterm", "dumb"])
def test_a_secret_is_not_shown(terminal, term):
    game = terminal("--mode", "two", until=b"Secret: ", TERM=term)
    game.press("walrus\r", until=b"Clue: ")
    game.press("\r", until=b"Player 2 guesses")
    assert b"walrus" not in game.sent
    assert (b"\x1b" in game.sent) == (term == "xterm")


def test_the_menu_chooses_and_remembers_what_to_play(terminal):
    game = terminal()
    for letter, name in zip("ltvrs", ("fre", "ani", "\x1b[B", "2", "g"), strict=True):
        game.press(letter)
        page = game.press(name + "\r")
    for choice in ("French", "Animals", "Easy", "20 guesses", "Gallows"):
        assert choice in page
    again = terminal()
    again.press("l")
    assert "Animals" in again.press("tur\x1b")
    page = again.press("\r")
    assert "Animals" in page
    assert "20 guesses left" in page
    game.press("l")
    assert "All topics" in game.press("tur\r")


@pytest.mark.parametrize(
    ("keys", "shown", "is_kept"),
    [("\r", "[P]", True), ("\x1b", "Daily", True), ("n\r", "Daily", False)],
)
def test_an_interrupted_match_is_offered(terminal, keys, shown, is_kept):
    first = terminal("--word", "apple")
    first.press("p")
    first.game.kill()
    first.game.wait()
    second = terminal()
    assert shown in second.press(keys)
    second.game.kill()
    second.game.wait()
    assert (b"Carry on" in terminal().sent) == is_kept


def test_hebrew_tiles_run_right_to_left(terminal):
    game = terminal("--word", "כלב")
    game.press("כ")
    assert FIRM_SPACE.join("_לכ") in game.press("ל")
