"""`hangman play`: the full game, in a window or in the terminal."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing
from pathlib import Path

from hangman.cli.display import NoWindow, open_window
from hangman.cli.lists import add_base_letters, add_list_options, read_file, report
from hangman.game.errors import Mistake
from hangman.game.keeper import secret_tiles
from hangman.game.rules import RULE_SETS
from hangman.play.deck import alphabet_of
from hangman.play.setup import LEVELS, MODES, Setup, choices_of, remembered_setup
from hangman.progress.store import Store
from hangman.words.entry import tidy
from hangman.words.languages import find_language, language_of
from hangman.words.packs import find_pack, topic_packs

CHOICES = ("file", "word", "pack", "lang", "rules", "level", "mode", "rounds", "seed")
# What a mode has no use for is refused, and not ignored.
UNUSED = {
    "daily": ("file", "word", "pack", "level", "rules"),
    "practice": ("file", "word", "pack", "level"),
    "two-players": ("file", "word", "pack", "level"),
    "evil": ("word", "pack", "level"),
    "computer": ("word", "pack", "level", "rules"),
}


def add_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("file", metavar="FILE", nargs="?", help="a word list of your own")
    source.add_argument("--word", metavar="W", help="play just this word or phrase")
    source.add_argument("--pack", metavar="ID", help="a built-in pack, such as en/animals, or all")
    add = parser.add_argument
    add("--mode", type=_mode, choices=MODES, metavar="M", help=", ".join(MODES))
    add("--rules", choices=RULE_SETS, metavar="R", help=", ".join(RULE_SETS))
    add("--level", choices=(*LEVELS, "any"), metavar="L", help="easy, medium, hard or any")
    add("--rounds", type=_count, metavar="N", help="stop after so many")
    add("--seed", type=int, metavar="N", help="deal the same words every time")
    add("--terminal", action="store_true", help="play here, not in a window")
    add("--plain", action="store_true", help="play here, a guess a line, in whole sentences")
    add_base_letters(parser)
    add_list_options(parser)


def run(arguments: Namespace) -> None:
    with closing(Store()) as store:
        setup = _setup(arguments, store)
        if not (arguments.terminal or arguments.plain):
            try:
                window = open_window()
            except NoWindow as problem:
                print(f"Playing in the terminal, because {problem.cause}.", file=sys.stderr)
            else:
                from hangman.desktop.app import run_app

                run_app(window, store, setup)
                return
        from hangman.terminal.app import run_terminal

        run_terminal(store, setup, plain=arguments.plain)


def _setup(arguments: Namespace, store: Store) -> Setup | None:
    """What the command line names to play, if it names anything."""
    given = {name for name in CHOICES if getattr(arguments, name) is not None}
    if not given and not arguments.base_letters:
        return None
    mode = arguments.mode or "play"
    if unused := sorted(given.intersection(UNUSED.get(mode, ()))):
        name = "FILE" if unused[0] == "file" else f"--{unused[0]}"
        raise Mistake(f"--mode {mode} has no use for {name}: leave one of them out.")
    # A list, a word or a seed means the same game whatever was played before.
    is_one_off = bool(given & {"file", "word", "seed"})
    setup = Setup() if is_one_off else remembered_setup(store.settings())
    setup = _with_words(setup._replace(mode=mode), arguments, store)._replace(
        rules=arguments.rules or setup.rules,
        level=None if arguments.level == "any" else arguments.level or setup.level,
        rounds=arguments.rounds,
        seed=arguments.seed,
    )
    if mode == "play" and not is_one_off:
        topic_packs(setup.language)  # A language without words must not be remembered.
        store.remember(**choices_of(setup))
    return setup._replace(base_letters=arguments.base_letters or setup.base_letters)


def _with_words(setup: Setup, arguments: Namespace, store: Store) -> Setup:
    if arguments.lang and (code := find_language(arguments.lang).code) != setup.language:
        setup = setup._replace(language=code, pack=None)
    if arguments.file is not None:
        words = read_file(arguments.file, arguments)
        report(words)
        name = tidy(str(Path(arguments.file).absolute()))
        store.keep_list(name, words.language, words.entries)
        return setup._replace(list_name=name, language=words.language)
    if arguments.word is not None:
        word = tidy(arguments.word)
        language = setup.language if arguments.lang else language_of([word]).code
        secret_tiles(word, alphabet_of(language))
        return setup._replace(word=word, language=language)
    if arguments.pack not in (None, "all"):
        pack = find_pack(arguments.pack, setup.language)
        return setup._replace(pack=pack, language=pack.partition("/")[0])
    return setup._replace(pack=None) if arguments.pack else setup


def _mode(name: str) -> str:
    """`two` will do for `two-players`."""
    fitting = [mode for mode in MODES if mode.startswith(name.lower())]
    return fitting[0] if len(fitting) == 1 else name


def _count(text: str) -> int:
    if not text.isdecimal() or not 0 < len(text) < 10 or int(text) < 1:
        raise ArgumentTypeError(f"give a whole number of at least 1, not {text!r}")
    return int(text)
