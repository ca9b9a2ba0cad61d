"""A class: a list of names, each with a personal code."""

import os
import re
from typing import Any, NamedTuple

from hangman.classroom.names import MOST_PUPILS, SCHOOL, is_among, new_personal_code
from hangman.game.errors import Mistake
from hangman.progress.players import LONGEST_NAME, folded
from hangman.progress.records import Records
from hangman.words.entry import tidy

NUMBERING = re.compile(r"^(\d+[.)]?|[-*•])\s+")


class Member(NamedTuple):
    name: str
    code: str


class Roster(NamedTuple):
    id: str
    name: str
    members: dict[str, Member]  # By an id that outlasts a change of name.

    @classmethod
    def new(cls, name: str) -> "Roster":
        if not (name := tidy(name)[:60]):
            raise Mistake("Give the class a name.")
        return cls(os.urandom(4).hex(), name, {})

    @classmethod
    def of(cls, record: list[Any]) -> "Roster":
        id, name, members = record
        return cls(id, name, {key: Member(*member) for key, member in members.items()})

    def with_names(self, text: str) -> "Roster":
        """One a line, or all on one line with commas. A spreadsheet's columns make one name."""
        lines = text.strip().splitlines()
        lines = re.split("[,;]", lines[0]) if len(lines) == 1 else lines
        if len(lines) + len(self.members) > MOST_PUPILS:
            raise Mistake("A class can have up to {most:,} pupils.", most=MOST_PUPILS)
        roster = self
        for name in filter(folded, (NUMBERING.sub("", tidy(line)) for line in lines)):
            roster = roster.with_member(os.urandom(8).hex(), name)
        if roster is self:
            raise Mistake("Paste the names, one on each line.")
        return roster

    def with_member(self, id: str, name: str, new_code: bool = False) -> "Roster":
        if not (folded(name := tidy(name)) and len(name) <= LONGEST_NAME):
            raise Mistake(
                "“{name}” needs 1 to {most} characters.", name=name[:40], most=LONGEST_NAME
            )
        if is_among(name, (it.name for key, it in self.members.items() if key != id)):
            raise Mistake("“{name}” is there twice: add an initial to one.", name=name)
        code = new_personal_code() if new_code or id not in self.members else self.members[id].code
        return self._replace(members=self.members | {id: Member(name, code)})

    def without(self, id: str) -> "Roster":
        return self._replace(members={key: it for key, it in self.members.items() if key != id})

    def save(self, records: Records) -> None:
        records.put({(SCHOOL, "class", self.id): self})


def rosters(records: Records) -> dict[str, Roster]:
    return records.all(SCHOOL, "class", Roster.of)
