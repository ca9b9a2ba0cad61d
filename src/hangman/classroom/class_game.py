"""A class playing one list: who is in it, and how they are doing."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from hangman.classroom.lesson import Lesson, LessonMode
from hangman.game.errors import Mistake
from hangman.game.rules import find_rules
from hangman.match.deck import Words
from hangman.match.match import Match
from hangman.match.page import MENU, Look, Move, Page
from hangman.progress.export import csv_bytes
from hangman.progress.played import Played
from hangman.progress.players import LONGEST_NAME, Household, Player, folded
from hangman.progress.records import Records
from hangman.text import _, joined
from hangman.words.entry import tidy

SCHOOL = "school"  # The owner of the games' records.
MOST_PUPILS = 1000
CSV_HEADER = ("nickname", "word", "try", "result", "misses", "help")


class Outline(NamedTuple):
    """All that is known of a game without loading it."""

    lesson: Lesson
    words: int
    pupils: int = 0
    is_open: bool = True

    @classmethod
    def of(cls, record: dict[str, Any]) -> "Outline":
        lesson = Lesson(**record["lesson"])
        find_rules(lesson.rules)
        return cls(**record)._replace(lesson=lesson)


class ClassGame:
    def __init__(self, records: Records, code: str, outline: Outline, words: Words) -> None:
        self.code, self.lesson, self.words, self.is_open = (
            code,
            outline.lesson,
            words,
            outline.is_open,
        )
        self._class, self._mode = (
            Household(records, f"class {code}"),
            LessonMode(self.lesson, words),
        )
        self.pupils = {it.id: self._match(it) for it in self._class.named_players()}  # By token.

    def save(self, with_words: bool = False) -> None:
        outline = Outline(self.lesson, len(self.words), len(self.pupils), self.is_open)._asdict()
        changes: dict[Any, object] = (
            {(SCHOOL, "words", self.code): self.words} if with_words else {}
        )
        changes[SCHOOL, "game", self.code] = outline | {"lesson": self.lesson._asdict()}
        self._class.records.put(changes)

    def join(self, token: str, nickname: str) -> None:
        nickname = tidy(nickname)
        if known := self.pupils.get(token):
            if folded(known.player.name) == folded(nickname):  # A second tap, or coming back.
                return
            taken = _("{name} is playing here. Choose “I am someone else” first.")
            raise Mistake(taken, name=known.player.name)
        if not 0 < len(nickname) <= LONGEST_NAME:
            raise Mistake("Choose a nickname of 1 to {most} characters.", most=LONGEST_NAME)
        if folded(nickname) in (folded(pupil.player.name) for pupil in self.pupils.values()):
            raise Mistake("Someone already has that nickname. Choose another.")
        if len(self.pupils) >= MOST_PUPILS:
            raise Mistake("This game is full: it has {most:,} players.", most=MOST_PUPILS)
        self.pupils[token] = self._match(Player(self._class, token, nickname).saved())
        self.save()

    def send(self, pupil: Match, move: Move, id: str = "", number: int | None = None) -> Page:
        """The move is stored before this returns, and so before it is acknowledged."""
        if self.is_open and pupil.player.id in self.pupils:
            page = pupil.send(move, id, number)
        else:
            page = self._mode.page(pupil.state._replace(is_over=True), pupil.context)
            news = joined(_("The game has ended."), page.news)
            page = page._replace(news=news, actions=[MENU], number=pupil.state.number)
        return page._replace(look=Look(self.lesson.scene), score="")

    def remove(self, nickname: str) -> None:
        for token in [token for token, it in self.pupils.items() if it.player.name == nickname]:
            self.pupils.pop(token).player.delete()
        self.save()

    def end(self) -> None:
        self.is_open = False
        self.save()

    def delete(self) -> None:
        self._class.records.put({(SCHOOL, kind, self.code): None for kind in ("game", "words")})
        while self.pupils:
            self.pupils.popitem()[1].player.delete()

    def first_try(self, pupil: Match) -> Sequence[Played]:
        return pupil.played[: len(self.words)]

    def hardest_words(self) -> list[tuple[str, int, int, float]]:
        """Each word, how many played it and lost, and their mean misses, at the first try."""
        by_word: dict[str, list[Played]] = defaultdict(list)
        for pupil in self.pupils.values():
            for played in self.first_try(pupil):
                by_word[played.word].append(played)
        rows = [
            (word, len(rounds), sum(not it.won for it in rounds), fmean(it.misses for it in rounds))
            for word, rounds in by_word.items()
        ]
        return sorted(rows, key=lambda row: (-row[2] / row[1], -row[3], row[0]))

    def results_csv(self) -> bytes:
        header = (*CSV_HEADER, "misspelt") if self.lesson.spell else CSV_HEADER
        rows: list[tuple[object, ...]] = []
        for pupil in self.pupils.values():
            if not pupil.played:
                rows.append((pupil.player.name, *[""] * (len(header) - 1)))
            for place, it in enumerate(pupil.played):
                attempt, result = 1 + (place >= len(self.words)), "won" if it.won else "lost"
                cells = it.word, attempt, result, it.misses, it.helped, " | ".join(it.typed)
                rows.append((pupil.player.name, *cells)[: len(header)])
        return csv_bytes(header, rows)

    def _match(self, player: Player) -> Match:
        match = Match(self._mode, player, self.code)
        return match.resume() or match.start(self._mode.setup)
