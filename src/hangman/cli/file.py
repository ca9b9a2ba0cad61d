"""`hangman file`: the word-file game."""

from argparse import ArgumentParser, Namespace

from hangman.cli.display import open_window
from hangman.cli.language import add_ui_lang, speak_as_asked
from hangman.cli.lists import add_base_letters, add_list_options, list_options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", help="asked for if left out")
    add_list_options(parser)
    add_base_letters(parser)
    add_ui_lang(parser)


def run(arguments: Namespace) -> None:
    speak_as_asked(arguments.ui_lang)
    window = open_window()
    from hangman.desktop.file_game import ask_for_file
    from hangman.desktop.window import run_window, size_window

    size_window(window)
    ask_for_file(window, arguments.file, list_options(arguments), arguments.base_letters)
    run_window(window)
