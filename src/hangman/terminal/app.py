"""The full game in a terminal: which style, and what to play."""

import os
import sys
from datetime import date

from hangman.game.errors import Mistake
from hangman.play import starting
from hangman.play.saved_match import SavedMatch
from hangman.play.setup import Setup, remembered_setup
from hangman.progress.store import Store
from hangman.terminal.match_game import play_match
from hangman.terminal.style import Style


def run_terminal(store: Store, setup: Setup | None, plain: bool) -> None:
    """Plays `setup` or, with none, lets the player carry on or choose."""
    are_terminals = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    if plain or not are_terminals or os.environ.get("TERM") == "dumb":
        from hangman.terminal.plain import Plain

        _sit(Plain(store), store, setup)
    else:
        from hangman.terminal.fancy import fancy_style

        with fancy_style(store) as style:
            _sit(style, store, setup)


def _sit(style: Style, store: Store, setup: Setup | None) -> None:
    try:
        if setup:
            _play(style, store, setup)
            return
        if match := _carried_on(style, store):
            play_match(style, match)
        elif not style.has_menu:
            _play(style, store, remembered_setup(store.settings()))
        while chosen := style.choose():
            try:
                _play(style, store, chosen)
            except Mistake as problem:  # The menu is the way out.
                style.tell(str(problem))
    except EOFError:
        pass
    finally:
        style.warn()


def _carried_on(style: Style, store: Store) -> SavedMatch | None:
    offer = starting.interrupted(store, date.today())
    wanted = style.offer(offer.heading) if offer else None
    if offer and wanted:
        try:
            return starting.resume(offer, store, date.today())
        except Mistake as problem:
            style.tell(str(problem))
    elif wanted is False:
        starting.decline(store, date.today())
    return None


def _play(style: Style, store: Store, setup: Setup) -> None:
    if setup.mode == "computer":
        from hangman.terminal.computer_game import play_computer

        play_computer(style, store, setup)
        return
    try:
        match = starting.start(setup, store, date.today())
    except Mistake as problem:
        if setup.mode != "practice":
            raise
        style.tell(str(problem))  # Having nothing to practise is good news.
    else:
        play_match(style, match)
