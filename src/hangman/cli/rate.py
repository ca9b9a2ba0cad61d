"""`hangman rate`: the solver plays every word of a list, and grades it."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from hangman.cli.lists import add_list_options, read_dictionary, read_file, report
from hangman.cli.output import print_json, print_table
from hangman.match.advisor import known_words
from hangman.solver.grading import Grader
from hangman.solver.player import DEEP_WIDTH, LIVES, WIDTH, Game, Solver
from hangman.words.languages import find_language

FIELDS = ("word", "guesses", "misses", "level")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a word list")
    known = "the words it knows; otherwise the built-in ones and the list"
    parser.add_argument("--dictionary", metavar="FILE", help=known)
    parser.add_argument("--deep", action="store_true", help="search longer, and lose fewer")
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_list_options(parser)


def run(arguments: Namespace) -> None:
    listed = read_file(arguments.file, arguments)
    report(listed)
    words = [entry.word for entry in listed.entries]
    if arguments.dictionary:
        dictionary, _ = read_dictionary(arguments.dictionary, listed.language)
    else:
        dictionary = known_words(listed.language, words)
    solver = Solver(dictionary, find_language(listed.language).alphabet)
    games = solver.play_all(words, DEEP_WIDTH if arguments.deep else WIDTH)
    played = {game.word: game for game in _with_progress(games, len(words))}
    grader = Grader(solver)
    rows = [(*played[word], grader.level(word)) for word in words]
    lost = sum(game.misses == LIVES for game in played.values())
    if arguments.json:
        print_json({"lost": lost, "ratings": [dict(zip(FIELDS, row, strict=True)) for row in rows]})
    else:
        print_table([field.title() for field in FIELDS], rows)
        print(f"The solver lost {lost:,} of {len(rows):,}.", file=sys.stderr)


def _with_progress(games: Iterable[Game], total: int) -> Iterable[Game]:
    if not sys.stderr.isatty():
        return games
    from rich.console import Console
    from rich.progress import track

    return track(games, "Playing", total, console=Console(stderr=True), transient=True)
