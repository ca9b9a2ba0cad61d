"""`hangman serve`: the game for a class's browsers."""

import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

import segno

from hangman.cli.lists import add_list_options, read_file, report
from hangman.game.errors import Mistake
from hangman.play.pupil import Lesson
from hangman.play.school import School
from hangman.progress.store import Store
from hangman.web.app import serve
from hangman.web.network import LOOPBACK, Addresses, lan_addresses, listen
from hangman.words.entry import tidy

PORT = 8642


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", help="start a class game on this list")
    parser.add_argument("--port", type=int, default=PORT, metavar="N", help=f"{PORT} if left out")
    parser.add_argument("--lan", action="store_true", help="let a trusted local network in")
    add_list_options(parser)


def run(arguments: Namespace) -> None:
    if arguments.port not in range(65536):
        raise Mistake(f"There is no port {arguments.port}: choose one from 1024 to 65535.")
    lan = lan_addresses() if arguments.lan else ()
    if arguments.lan and not lan:
        print("Note: this computer is on no network, so only it can play.", file=sys.stderr)
    with listen(arguments.port, bool(lan)) as listener, closing(Store()) as store:
        school = School(store)
        game = next((game for game in school.class_games if game.is_open), None)
        if arguments.file is not None:
            words = read_file(arguments.file, arguments)
            report(words)
            title = tidy(Path(arguments.file).stem)
            game = school.start_or_carry_on(Lesson(title, words.language, words.entries))
        if school.warning:
            print(tidy(school.warning), file=sys.stderr)
        addresses = Addresses(listener.getsockname()[1], lan)
        _announce(addresses, game.code if game else None, school.teacher_token)
        serve(school, addresses, listener)


def _announce(addresses: Addresses, code: str | None, token: str) -> None:
    # White on black whatever the terminal's colours, or a camera would see the negative.
    is_coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.name != "nt"
    print(end="\x1b[97;40m" * is_coloured)
    segno.make_qr(addresses.invitation(code)).terminal(compact=True, border=2)
    print("\x1b[0m" * is_coloured)
    print(f"Pupils:    {addresses.pupils}/")
    for other in addresses.lan[1:]:
        print(f"       or  {addresses.at(other)}/")
    if code:
        print(f"Join code: {code}")
    print(f"Teacher:   {addresses.at(LOOPBACK)}/teacher?token={token}")
    reach = "Anyone on this network can join." if addresses.lan else "Add --lan to let pupils in."
    print(f"Keep the teacher's address private. {reach} Ctrl-C stops.", flush=True)
