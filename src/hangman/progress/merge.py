"""Bringing a backup in. What is here stays, and what is here already is not added again."""

import os
from collections import defaultdict
from itertools import count
from typing import Any, NamedTuple
from zlib import crc32

from hangman.progress.backup import Backup, SavedPlayer, lists_of, records_of
from hangman.progress.migrations import Key
from hangman.progress.players import LONGEST_NAME, MIXED, Household, Player, folded, numbered_apart

Named = dict[str, Any]
APART = "\t"  # In a round's name, it parts a prefix that keeps the round out of any match.


class Gain(NamedTuple):
    players: int
    rounds: int
    lists: int
    games: int  # Unfinished ones.


def merge(backup: Backup, household: Household) -> Gain:
    """All of it goes in one transaction."""
    changes: dict[Key, Any] = {}
    before = {it.id: it.name for it in household.players()}
    players = rounds = games = 0
    for saved, player in _paired(backup.players, household):
        here = records_of(player)
        new, more_rounds = _news(saved.records, here)
        changes |= {
            (player.owner, kind, name): it for kind in new for name, it in new[kind].items()
        }
        rounds += more_rounds
        games += sum(bool(it.get("is_unfinished")) for it in new["match"].values())
        if before.get(player.id) != player.name:
            players += 1
            # The first player has no record until they have a name, or company.
            for id, name in before.items():
                changes.setdefault((household.id, "player", id), name)
            changes[household.id, "player", player.id] = player.name
        if saved.is_seated and not household.named_players() and household.players()[0].is_blank:
            changes[household.id, "setting", "player"] = player.id
    kept = lists_of(household)
    names, words = {it.name for it in kept}, [(it.language, it.entries) for it in kept]
    lists = [it for it in backup.lists if (it.language, it.entries) not in words]
    for it in lists:
        names.add(name := numbered_apart(it.name, names))
        changes[household.id, "list", name] = it.about._asdict()
        changes[household.id, "entries", name] = it.entries
    household.records.put(changes)
    return Gain(players, rounds, len(lists), games)


def _paired(saved: list[SavedPlayer], household: Household) -> list[tuple[SavedPlayer, Player]]:
    """Someone is known by a mark, or else by their name. Anyone else is new.

    Two with no name who have both played may be two children, and could not be parted again.
    """
    here = household.players()
    marks = {mark: it for it in here for mark in it.records.all(it.owner, "mark", bool)}
    by_mark = [
        next((marks[it] for it in one.records["mark"] if it in marks), None) for one in saved
    ]
    free = {folded(it.name): it for it in here if it not in by_mark}
    if any(not it.name and (it.records["round"] or it.records["match"]) for it in saved):
        free = {name: it for name, it in free.items() if name or it.is_blank}
    found = [it or free.pop(folded(one.name), None) for one, it in zip(saved, by_mark, strict=True)]
    blank = [it.id for it in free.values() if it.is_blank]
    names, pairs = {folded(str(it.label)) for it in here if it.id not in blank}, []
    for one, player in zip(saved, found, strict=True):
        if not player:
            player = Player(household, blank.pop() if blank else os.urandom(8).hex(), one.name)
            if folded(label := str(player.label)) in names:
                numbered = (f"{label[: LONGEST_NAME - 5]} ({it})" for it in count(2))
                player.name = next(it for it in numbered if folded(it) not in names)
            names.add(folded(str(player.label)))
        pairs.append((one, player))
    return pairs


def _news(saved: dict[str, Named], here: dict[str, Named]) -> tuple[dict[str, Named], int]:
    """The records to write for one player, and how many of their rounds are new."""
    new: dict[str, Named] = {kind: {} for kind in saved}
    for kind in ("mark", "setting"):
        new[kind] = {name: it for name, it in saved[kind].items() if name not in here[kind]}
    for language, words in saved["dealt"].items():
        new["dealt"][language] = sorted({*words, *here["dealt"].get(language, ())})
    # A match that went another way here stays as it is, and the file's rounds are kept beside it.
    ours: dict[str, set[str]] = defaultdict(set)
    for name, it in here["round"].items():
        ours[name.rpartition("/")[0]].add(_identity(name, it))
    theirs = {_identity(*it) for it in saved["round"].items() if APART not in it[0]}
    stays = {id for id, rounds in ours.items() if not rounds <= theirs}
    stays |= {id for id, it in here["match"].items() if not _goes_on(saved, id, it)}
    for id in saved["match"].keys() & saved["words"].keys() - stays:
        new["match"][id], new["words"][id] = saved["match"][id] | {"process": 0}, saved["words"][id]
    known, rounds = set[str]().union(*ours.values()), 0
    for name, it in saved["round"].items():
        id = name.rpartition("/")[0]
        if (identity := _identity(name, it)) not in known:
            rounds += 1
            if id in stays or name in here["round"]:
                name = f"{crc32(identity.encode()):x}{APART}{name.rpartition(APART)[2]}"
            new["round"][name] = it
        elif (old := here["round"].get(name)) and _identity(name, old) == identity:
            typed = list(old.get("typed", ()))
            is_later = it.get("typed", [])[: len(typed)] == typed and it.get("spelt") is not None
            if is_later and (typed or old.get("spelt") is None):  # It has been spelt since.
                new["round"][name] = old | {"spelt": it["spelt"], "typed": it.get("typed", [])}
    if rounds and here["round"]:
        new["setting"][MIXED] = True
    return new, rounds


def _identity(name: str, played: Named) -> str:
    """A word that was only spelt has no moves, and is told by its first try."""
    tried = list(played["moves"] if played["rules"] else played.get("typed", ())[:1])
    return repr((name.rpartition(APART)[2], played["day"], played["word"], tried))


def _goes_on(saved: dict[str, Named], id: str, ours: Named) -> bool:
    """Whether the file's match is ours, played further."""
    if not (theirs := saved["match"].get(id)):
        return False
    moves = ours["puzzle"]["moves"] if ours["puzzle"] else []
    if theirs["number"] > ours["number"]:
        same = saved["round"].get(f"{id}/{ours['number']}")
    elif theirs["number"] == ours["number"] and theirs["time"] > ours["time"]:
        same = theirs["puzzle"]
    else:
        return False
    return bool((same["moves"] if same else [])[: len(moves)] == moves)
