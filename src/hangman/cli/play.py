"""`hangman play`: a match on the built-in words."""

import random
import sys
from argparse import ArgumentParser, Namespace

from hangman.cli.display import NoWindow, open_window
from hangman.game.rules import CLASSIC
from hangman.play.match import Match
from hangman.terminal.game import play_in_terminal
from hangman.words.languages import find_language
from hangman.words.packs import read_pack


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--terminal", action="store_true", help="play here, not in a window")


def run(arguments: Namespace) -> None:
    entries = read_pack("en/animals")
    random.shuffle(entries)
    match = Match(entries, find_language("en").alphabet, CLASSIC)
    if not arguments.terminal:
        try:
            window = open_window()
        except NoWindow as problem:
            print(f"Playing in the terminal, because {problem.cause}.", file=sys.stderr)
        else:
            from hangman.desktop.file_game import play_words
            from hangman.desktop.window import run_window, size_window

            size_window(window)
            play_words(window, match)
            run_window(window)
            return
    play_in_terminal(match)
