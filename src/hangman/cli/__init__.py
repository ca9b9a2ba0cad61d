"""The `hangman` command. Each subcommand is a module here with `add_arguments` and `run`."""

import argparse
import errno
import io
import os
import sys
from importlib import import_module
from typing import NoReturn

import hangman
from hangman.game.errors import Mistake
from hangman.text import CATALOGUE, _
from hangman.text.catalogues import first_spoken, use_language
from hangman.words.entry import tidy
from hangman.words.languages import own_language

SUMMARY = "Hangman for any word list, in any language. 'hangman FILE' plays a list of your own."
COMMANDS = {
    "play": "play the full game (the default)",
    "file": "play every word of a file, in a window",
    "classic": "play one word in the compact widget",
    "phrase": "guess a phrase in twenty guesses, in the terminal",
    "words": "show how a word list is read",
    "packs": "list the built-in words",
    "solve": "suggest the best next letter",
    "rate": "let the solver play a list, and grade its words",
    "stats": "show, export or reset your progress",
    "serve": "let a class play in their browsers",
}
GAMES = ("play", "file", "classic", "serve")  # The rest speak English into a pipe, for scripts.
CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class Translated(argparse.HelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, width=88)  # Asking for the width would import shutil.

    def start_section(self, heading: str | None) -> None:
        super().start_section(heading and CATALOGUE.get().gettext(heading))

    def add_text(self, text: str | None) -> None:
        super().add_text(text and CATALOGUE.get().gettext(text))

    def _get_help_string(self, action: argparse.Action) -> str | None:
        return action.help and CATALOGUE.get().gettext(action.help)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        see = _("See '{command} --help'.", command=self.prog)
        self.exit(2, f"hangman: {tidy(message)}. {see}\n")


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    if sys.platform == "win32" and sys.stdout is None:
        from hangman.cli.no_console import run_with_dialogs

        return run_with_dialogs(lambda: _run(words, has_console=False))
    return _run(words, has_console=True)


def _run(argv: list[str], has_console: bool) -> int:
    _prepare_streams()
    language = first_spoken([own_language().code])
    is_for_a_person = not has_console or (sys.stdout and sys.stdout.isatty())
    use_language(language if is_for_a_person else "en")
    try:
        arguments = _parse(argv)
        if arguments.command in GAMES:
            use_language(language)
        elif getattr(arguments, "json", False):
            use_language("en")
        if arguments.command == "serve" and not has_console:
            from hangman.cli.no_console import host

            host(argv[1:])
        else:
            arguments.run(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except Mistake as mistake:
        print(f"hangman: {tidy(str(mistake))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    except OSError as error:
        if error.errno not in CLOSED_PIPE:
            raise
        # The reader has seen enough. Python would fail again, flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parse(argv: list[str]) -> argparse.Namespace:
    first = argv[0] if argv else ""
    is_command = first in (*COMMANDS, "-h", "--help", "--version")
    # A bare word that names no file is more likely a mistyped command.
    if not is_command and (not first.isalpha() or os.path.lexists(first)):
        argv = ["play", *argv]
    parser = Parser(prog="hangman", description=SUMMARY, formatter_class=Translated)
    parser.add_argument("--version", action="version", version=f"hangman {hangman.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        if argv[0] not in COMMANDS:
            commands.add_parser(name, help=summary)
        elif name == argv[0]:  # No command pays for another's parser or imports.
            command = commands.add_parser(name, description=summary, formatter_class=Translated)
            module = import_module(f"hangman.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run, command=name)
    return parser.parse_args(argv)


def _prepare_streams() -> None:
    """Pipes carry UTF-8 on every system, and a letter that a console lacks is no crash."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
