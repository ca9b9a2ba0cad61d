"""`hangman phrase`: the twenty-guess game."""

import random
from argparse import ArgumentParser, Namespace

from hangman.game.rules import PHRASE
from hangman.play.match import Match
from hangman.terminal.phrase_game import play_phrase
from hangman.words.entry import Entry, tidy
from hangman.words.languages import find_language
from hangman.words.packs import read_pack


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("phrase", metavar="PHRASE", nargs="*", help="a built-in one if left out")


def run(arguments: Namespace) -> None:
    if arguments.phrase:
        entry = Entry(tidy(" ".join(arguments.phrase)))
    else:
        entry = random.choice(built_in_phrases())
    play_phrase(Match([entry], find_language("en").alphabet, PHRASE))


def built_in_phrases() -> list[Entry]:
    proverbs = read_pack("en/proverbs")
    return [entry for entry in proverbs if len(entry.word) >= 15 and " " in entry.word]
