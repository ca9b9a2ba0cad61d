"""`hangman play`: a match on the built-in words."""

import random
import sys
from argparse import ArgumentParser, Namespace

from hangman.cli.display import NoWindow, open_window
from hangman.cli.lists import add_base_letters, add_list_options, read_file, report
from hangman.game.rules import CLASSIC
from hangman.play.match import Match
from hangman.terminal.game import play_in_terminal
from hangman.words.languages import find_language
from hangman.words.packs import find_pack, read_pack, topic_packs


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--terminal", action="store_true", help="play here, not in a window")
    parser.add_argument("file", metavar="FILE", nargs="?", help="a word list")
    parser.add_argument("--pack", metavar="ID", help="a built-in pack, such as en/animals")
    add_list_options(parser)
    add_base_letters(parser)


def run(arguments: Namespace) -> None:
    if arguments.file:
        words = read_file(arguments.file, arguments)
        report(words)
        entries, code = words.entries, words.language
    else:
        code = find_language(arguments.lang or "en").code
        pack = (
            find_pack(arguments.pack, code) if arguments.pack else random.choice(topic_packs(code))
        )
        entries, code = read_pack(pack), pack.partition("/")[0]
    random.shuffle(entries)
    alphabet = find_language(code).alphabet
    match = Match(
        entries, alphabet.with_base_letters() if arguments.base_letters else alphabet, CLASSIC
    )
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
