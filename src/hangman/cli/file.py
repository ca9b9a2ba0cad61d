"""`hangman file`: the word-file game."""

from argparse import ArgumentParser, Namespace

from hangman.cli.display import open_window


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", help="asked for if left out")


def run(arguments: Namespace) -> None:
    window = open_window()
    from hangman.desktop.file_game import ask_for_file
    from hangman.desktop.window import run_window, size_window

    size_window(window)
    ask_for_file(window, arguments.file)
    run_window(window)
