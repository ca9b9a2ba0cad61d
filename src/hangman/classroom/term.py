"""A class across its lessons, and the words that each pupil still owes."""

from datetime import date
from typing import NamedTuple

from hangman.classroom.class_game import pupils_of
from hangman.classroom.lesson import Due, Lesson
from hangman.classroom.reports import CSV_HEADER, SPELLING_HEADER, result_rows
from hangman.classroom.roster import Roster
from hangman.classroom.school import MOST_WORDS, School
from hangman.game.errors import Mistake
from hangman.match.deck import entry_of
from hangman.progress.export import csv_bytes
from hangman.progress.played import Played
from hangman.progress.players import Player
from hangman.progress.word_book import Card, word_book
from hangman.text import _
from hangman.words.entry import Entry

MOST_REVIEWED = 20  # Words for one pupil. The longest overdue come first.


class Term(NamedTuple):
    roster: Roster
    lessons: dict[str, Lesson]  # By code, oldest first.
    rounds: dict[str, dict[str, list[Played]]]  # By pupil, and then by code.

    @classmethod
    def of(cls, school: School, roster: Roster) -> "Term":
        outlines = reversed(school.outlines().items())
        lessons = {code: it.lesson for code, it in outlines if it.lesson.class_id == roster.id}
        rounds = {
            id: {
                code: it.finished(Player(pupils_of(school.records, code), id, "").history())
                for code, it in lessons.items()
            }
            for id in roster.members
        }
        return cls(roster, lessons, rounds)

    def missed(self, id: str) -> list[Card]:
        """The words that the pupil has missed and not yet learnt, the soonest due first."""
        history = sorted(
            (it for rounds in self.rounds[id].values() for it in rounds), key=lambda it: it.day
        )
        cards = (card for card in word_book(history).values() if card.was_missed and card.due)
        return sorted(cards, key=lambda card: str(card.due))

    def due(self, id: str, today: date) -> list[Card]:
        return [card for card in self.missed(id) if card.is_due(today)]

    def review(self, today: date) -> tuple[Lesson, list[Entry], Due]:
        """In the language of the latest lesson that has words due, with that lesson's choices."""
        due = {id: self.due(id, today) for id in self.roster.members}
        languages = {card.latest.language for cards in due.values() for card in cards}
        latest = next(
            (it for it in reversed(self.lessons.values()) if it.language in languages), None
        )
        if latest is None:
            raise Mistake("Nobody in this class has a word due today.")
        words: dict[str, Entry] = {}
        owed: dict[str, dict[str, bool]] = {id: {} for id in due}
        for id, cards in due.items():
            alike = [card for card in cards if card.latest.language == latest.language]
            for card in alike[:MOST_REVIEWED]:
                if (it := card.latest).word in words or len(words) < MOST_WORDS:
                    words[it.word] = entry_of(it)
                    owed[id][it.word] = card.needs_spelling
        title = str(_("Review"))
        lesson = latest._replace(title=title, is_review=True, is_test=False, day="", list_name="")
        return lesson, list(words.values()), owed

    def as_csv(self) -> bytes:
        rows = [
            (*row, _title_in_csv(self.lessons[code]), self.lessons[code].day)
            for id, member in self.roster.members.items()
            for code, rounds in self.rounds[id].items()
            for row in (result_rows(member.name, rounds) if rounds else ())
        ]
        return csv_bytes((*CSV_HEADER, *SPELLING_HEADER, "lesson", "day"), rows)


def _title_in_csv(lesson: Lesson) -> str:
    """A script finds a lesson by the same words, whatever language the teacher reads."""
    return "Review" if lesson.is_review else lesson.english_title or lesson.title
