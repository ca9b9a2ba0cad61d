"""Whose records are whose. A household has players, who share its word lists and nothing else.

The people at this computer are one household. So is each browser, and each class.
"""

import os
import re
from collections.abc import Callable, Container, Sequence
from functools import lru_cache
from operator import attrgetter
from time import time
from typing import Any, NamedTuple, TypeVar
from unicodedata import category, normalize

from hangman.game.errors import Mistake
from hangman.progress.played import Played
from hangman.progress.records import Records
from hangman.progress.word_book import mistyped
from hangman.text import Text, _

T = TypeVar("T")
FIRST = "1"  # The player who is there before anyone is named.
LONGEST_NAME = 24
MIXED = "has_mixed_rounds"  # Some came from a file, and so are stored after later ones.
# Besides format characters: what else Unicode says to ignore, and the Braille blank.
UNSEEN = (
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufff8\U000e0000-\U000e0fff]"
)


class KeptList(NamedTuple):
    language: str
    size: int
    time: float


class Household:
    def __init__(self, records: Records, id: str = "home") -> None:
        self.records, self.id = records, id
        self.usual_settings: dict[str, Any] = {}  # For a player who has not chosen.

    def named_players(self) -> list["Player"]:
        names = self.records.all(self.id, "player", str)
        # One whose record is damaged loses their name, and no more.
        for key in self.records.all(self.id, "damaged", str, "player "):
            self.records.put({(self.id, "damaged", key): None})
            id = key.removeprefix("player ")
            names[id] = Player(self, id, f"? {id[:4]}").saved().name
        return [Player(self, *it) for it in names.items()]

    def players(self) -> list["Player"]:
        return self.named_players() or [Player(self, FIRST, "")]

    def last_player(self) -> "Player":
        players, last = self.players(), self.records.get((self.id, "setting", "player"), str)
        return next((player for player in players if player.id == last), players[0])

    def find(self, name: str) -> "Player | None":
        return next((it for it in self.players() if folded(str(it.label)) == folded(name)), None)

    def add(self, name: str) -> "Player":
        """A blank first player makes way."""
        first = self.players()[0]
        if first.is_blank:
            return first.renamed(name)
        player = Player(self, os.urandom(8).hex(), "")
        player.check_name(name)
        first.saved()
        return player.renamed(name)

    def lists(self) -> dict[str, KeptList]:
        """By name, the latest first."""
        found = self.records.all(self.id, "list", lambda about: KeptList(**about))
        return dict(sorted(found.items(), key=lambda item: -item[1].time))

    def keep_list(
        self, name: str, language: str, entries: Sequence[Sequence[Any]], correcting: str = ""
    ) -> None:
        """In place of the list that it is `correcting`, or else of the one that has its name."""
        old_name = correcting or name
        old, old_words = self.lists().get(old_name), self.words(old_name)
        about = KeptList(language, len(entries), time())._asdict()
        gone = {(self.id, kind, old_name): None for kind in ("list", "entries")}
        self.records.put(
            gone | {(self.id, "list", name): about, (self.id, "entries", name): entries}
        )
        words = {entry[0] for entry in entries}
        if old and (removed := old_words - words):
            # Next week's words in place of last week's are no correction: those are still owed.
            if 2 * len(removed) > len(old_words):
                removed = mistyped(removed, words - old_words, shortest=1 if correcting else 5)
            removed = removed.difference(*map(self.words, self.lists()))
            for player in self.players():
                player.drop(old.language, removed)

    def words(self, name: str) -> set[str]:
        return self.entries(name, lambda entries: {entry[0] for entry in entries}) or set()

    def unused_name(self, name: str) -> str:
        return numbered_apart(name, self.lists())

    def entries(self, name: str, build: Callable[[Any], T]) -> T | None:
        return self.records.get((self.id, "entries", name), build)

    def delete_list(self, name: str) -> None:
        self.records.put({(self.id, kind, name): None for kind in ("list", "entries")})


class Player:
    def __init__(self, household: Household, id: str, name: str) -> None:
        self.household, self.id, self.name = household, id, name
        self.records, self.owner = household.records, f"{household.id}/{id}"

    @property
    def label(self) -> Text:
        return self.name or _("Player {number}", number=1)

    @property
    def is_blank(self) -> bool:
        """They have no name, and have played nothing."""
        is_playing = self.matches(lambda match: match["is_unfinished"]).values()
        return not (self.name or any(is_playing) or self.history())

    def sit_down(self) -> "Player":
        """Makes this the player whom the next start finds."""
        self.records.put({(self.household.id, "setting", "player"): self.id})
        return self

    def check_name(self, name: str) -> None:
        if not folded(name) or len(name) > LONGEST_NAME:
            raise Mistake("Choose a name of 1 to {most} characters.", most=LONGEST_NAME)
        if (other := self.household.find(name)) and other.id != self.id:
            raise Mistake("Someone already has that name. Choose another.")

    def renamed(self, name: str) -> "Player":
        self.check_name(name)
        return Player(self.household, self.id, name).saved()

    def saved(self) -> "Player":
        self.records.put({(self.household.id, "player", self.id): self.name})
        return self

    def delete(self) -> None:
        keys = [(self.household.id, "player", self.id), *self.records.keys(self.owner)]
        self.records.put(dict.fromkeys(keys))

    def reset(self) -> None:
        """Forgets what was played. Lists and settings stay."""
        self.records.put(
            {key: None for key in self.records.keys(self.owner) if key[1] != "setting"}
        )

    def settings(self) -> dict[str, Any]:
        chosen = self.records.all(self.owner, "setting", lambda value: value)
        return self.household.usual_settings | chosen

    def remember(self, **values: object) -> None:
        self.records.put({(self.owner, "setting", name): it for name, it in values.items()})

    def usual_list(self) -> str:
        """The one that they last used, else the latest, if any: each child has their own."""
        lists, last = self.household.lists(), str(self.settings().get("list"))
        return last if last in lists else next(iter(lists), "")

    def dealt(self, language: str) -> set[str]:
        return self.records.get((self.owner, "dealt", language), set) or set()

    def set_dealt(self, language: str, words: set[str]) -> None:
        self.records.put({(self.owner, "dealt", language): list(words)})

    def history(self, start: str = "") -> list[Played]:
        """Finished rounds, oldest first: all, or those whose names begin with `start`."""
        rounds = list(self.records.all(self.owner, "round", Played.of, start).values())
        is_mixed = not start and self.records.get((self.owner, "setting", MIXED), bool)
        return sorted(rounds, key=attrgetter("day")) if is_mixed else rounds

    def drop(self, language: str, words: Container[str]) -> None:
        """Takes them out of the word book. Their rounds still count as played."""
        self.records.put(
            {
                (self.owner, "round", name): played._replace(is_dropped=True)._asdict()
                for name, played in self.records.all(self.owner, "round", Played.of).items()
                if played.language == language and played.word in words
            }
        )

    def matches(self, build: Callable[[Any], T]) -> dict[str, T]:
        return self.records.all(self.owner, "match", build, use=False)


def numbered_apart(name: str, taken: Container[str]) -> str:
    """The name itself if it is free, or else "name (2)", and so on."""
    free, number = name, 1
    while free in taken:
        number += 1
        free = f"{name} ({number})"
    return free


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """What two names that look the same have in common."""
    if not name.isascii():
        name = "".join(it for it in re.sub(UNSEEN, "", name) if category(it) != "Cf")
    return " ".join(normalize("NFKC", name).casefold().split())
