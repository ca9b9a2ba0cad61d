"""Starting a match, or taking up an interrupted one."""

import os
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from hangman.game.errors import Mistake
from hangman.play.setup import Setup
from hangman.progress.store import Store

if TYPE_CHECKING:
    from hangman.play.saved_match import SavedMatch


class Interrupted(NamedTuple):
    id: str
    state: dict[str, Any]

    @property
    def heading(self) -> str:
        return str(self.state["heading"])


def start(setup: Setup, store: Store, today: date) -> "SavedMatch":
    """A match at its first round. It is slow with a level, with a long list, and for Evil."""
    match = _kind(setup.mode)(setup, store, today, os.urandom(8).hex())
    match.begin()
    return match


def interrupted(store: Store, today: date) -> Interrupted | None:
    """The match to offer again, if there is one."""
    for match_id, state in store.interrupted():
        if state["setup"]["mode"] != "daily" or state["day"] == today.isoformat():
            return Interrupted(match_id, state)
    return None


def resume(offer: Interrupted, store: Store, today: date) -> "SavedMatch":
    setup = Setup(**offer.state["setup"])
    try:
        match = _kind(setup.mode)(setup, store, today, offer.id)
        match.restore(offer.state)
    except Mistake:  # Its words have gone, so it must not be offered again.
        store.save_match(offer.id, None)
        raise
    if match.view.outcome and setup.mode != "two-players":
        match.next_round()
    return match


def decline(store: Store, today: date) -> None:
    """Forget the interrupted matches. Today's daily word stays where it was left."""
    for match_id, state in store.interrupted():
        if state["setup"]["mode"] == "daily" and state["day"] == today.isoformat():
            continue
        store.save_match(match_id, None)


def _kind(mode: str) -> "type[SavedMatch]":
    # The first screen is painted sooner without these.
    from hangman.play.modes import Daily, Play, Practice, TwoPlayers

    if mode == "evil":
        from hangman.play.evil import Evil  # It brings the solver in.

        return Evil
    return {"play": Play, "daily": Daily, "practice": Practice, "two-players": TwoPlayers}[mode]
