"""Who may come into a game, and which device each pupil is at."""

import os
from secrets import compare_digest
from typing import NamedTuple

from hangman.classroom.names import MOST_PUPILS, digits_of, is_among, new_personal_code, nickname_of
from hangman.classroom.roster import Roster
from hangman.game.errors import Mistake
from hangman.progress.players import Household, Player, folded


class NeedsCode(Mistake):
    """The name has an owner, who can prove it with their personal code."""


class Seat(NamedTuple):
    token: str  # Of the one device that is theirs.
    code: str


class Door:
    def __init__(self, household: Household) -> None:
        self._household, self._records, self._owner = household, household.records, household.id
        self.players = {player.id: player for player in household.named_players()}
        self.seats = self._records.all(self._owner, "seat", lambda seat: Seat(*seat))
        self.barred = self._records.all(self._owner, "barred", str)  # The last token of each name.
        self._ids = {self.seats[id].token: id for id in self.players if id in self.seats}
        for id in self.players.keys() - self.seats.keys():  # An earlier release knew only a token.
            self._seat(id, id, new_personal_code())

    def id_at(self, token: str) -> str | None:
        return self._ids.get(token)

    def let_in(
        self, token: str, name: str, code: str, roster: Roster | None, is_locked: bool
    ) -> Player:
        """A pupil who comes back with their code takes their seat from the other device."""
        name, code = nickname_of(name), digits_of(code)
        if here := self.players.get(self.id_at(token) or ""):
            if is_among(name, [here.name]):  # A second tap.
                return here
            raise Mistake(
                "{name} is playing here. Choose “I am someone else” first.", name=here.name
            )
        if is_among(name, self.barred):
            raise Mistake("The teacher has removed that name from this game.")
        names = {id: it.name for id, it in (roster.members if roster else self.players).items()}
        id = next((id for id in names if folded(names[id]) == folded(name)), None)
        if id:
            wanted = roster.members[id].code if roster else self.seats[id].code
            if not compare_digest(code, wanted):
                raise _asking_for(code)
        elif roster:
            raise Mistake("Pick your name from the list.")
        if id is None or id not in self.players:
            if is_locked:
                raise Mistake("The teacher has locked this game, so nobody new can join.")
            if len(self.players) >= MOST_PUPILS:
                raise Mistake("This game is full: it has {most:,} players.", most=MOST_PUPILS)
            id = id or (os.urandom(8).hex() if token in self.players else token)
            self.players[id] = Player(self._household, id, names.get(id, name)).saved()
        self._seat(id, token, code if id in names else new_personal_code())
        return self.players[id]

    def follow(self, before: Roster, roster: Roster) -> None:
        """A new name shows at once. A new code, or leaving the class, puts the device out."""
        for id, member in roster.members.items():
            old_name = before.members.get(id, member).name
            if old_name in self.barred and old_name != member.name:
                self._bar(member.name, self.barred[old_name])
                self.forgive(old_name)
        for id, player in self.players.items():
            name, code = roster.members.get(id, (player.name, ""))
            if name != player.name:
                player.name = name
                player.saved()
            if code != self.seats[id].code:
                self._seat(id, os.urandom(16).hex(), code)

    def remove(self, id: str) -> None:
        player, seat = self.players.pop(id), self.seats.pop(id)
        self._ids.pop(seat.token, None)
        self._bar(player.name, seat.token)
        self._records.put({(self._owner, "seat", id): None})
        player.delete()

    def forgive(self, name: str) -> None:
        self.barred.pop(name, None)
        self._records.put({(self._owner, "barred", name): None})

    def _bar(self, name: str, token: str) -> None:
        self.barred[name] = token
        self._records.put({(self._owner, "barred", name): token})

    def _seat(self, id: str, token: str, code: str) -> None:
        if old := self.seats.get(id):
            self._ids.pop(old.token, None)
        self.seats[id], self._ids[token] = Seat(token, code), id
        self._records.put({(self._owner, "seat", id): self.seats[id]})


def _asking_for(code: str) -> NeedsCode:
    if code:
        return NeedsCode("That is not the personal code of that name. Your teacher has it.")
    return NeedsCode("Someone already has that name. If it is you, give your personal code.")
