"""What a teacher sets: a mode like any other, in which each pupil has their own order."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hangman.art.scenes import DEFAULT_SCENE
from hangman.match.deck import Words, shuffled
from hangman.match.mode import Mode
from hangman.match.page import MENU, Page
from hangman.match.setup import Setup
from hangman.match.state import Context, State
from hangman.match.summary import COLUMNS, PLAY_AGAIN
from hangman.progress.played import Played
from hangman.text import Text, _

Due = Mapping[str, Mapping[str, bool]]  # Each pupil's words, and whether each is to be spelt.


class Lesson(NamedTuple):
    """It is stored, so a new field needs a default."""

    title: str
    language: str
    rules: str = "classic"
    scene: str = DEFAULT_SCENE
    help: bool = True  # With letters.
    spell: bool = False  # After each round.
    is_test: bool = False  # Spelling, with no round before it.
    clues: bool | None = None  # None goes with `help`.
    speech: bool = False
    day: str = ""
    class_id: str = ""
    is_review: bool = False
    list_name: str = ""  # The kept list that it came from.
    english_title: str = ""  # If the title is one of ours, and so may have been translated.

    @property
    def has_clues(self) -> bool:
        return self.help if self.clues is None else self.clues

    @property
    def has_spelling(self) -> bool:
        return self.spell or self.is_test or self.is_review

    def finished(self, rounds: Iterable[Played]) -> list[Played]:
        """A word that is solved, and still has to be written, is neither right nor wrong."""
        return [it for it in rounds if not (self.spell and it.won and it.spelt is None)]


class LessonMode(Mode):
    """The words are the class's, so no pupil's state holds a copy."""

    name, title = "lesson", ""
    takes = ("language", "rules", "spell")
    has_second_try = True

    def __init__(self, lesson: Lesson, words: Words, due: Due | None = None) -> None:
        self.lesson, self.words, self.due = lesson, words, due
        self.has_help, self.has_clues = lesson.help and not lesson.is_test, lesson.has_clues
        self.is_test = lesson.is_test
        self.setup = Setup(self.name, lesson.language, rules=lesson.rules, spell=lesson.spell)

    def listed(self, state: State) -> Words:
        return self.words

    def words_for(self, pupil_id: str) -> Words:
        if self.due is None:
            return self.words
        return tuple(entry for entry in self.words if entry.word in self.due.get(pupil_id, ()))

    def open(self, setup: Setup, context: Context) -> State:
        """A pupil whose match was damaged goes on from the rounds that they have finished."""
        done, solved = len(context.played), sum(round.won for round in context.played)
        state = State(setup, (), len(self.words_for(context.player.id)), done)
        state = state._replace(solved=solved, lost=done - solved).noting(pupil=context.player.id)
        return self.next_round(state, context)

    def deal(self, state: State, context: Context) -> State:
        played = {round.word for round in context.played}
        order = shuffled(self.words_for(context.player.id), context.player.id)
        fresh = (entry for entry in order if entry.word not in played)
        return self.lay_out(state, next(fresh, order[0]))

    def is_spelt_alone(self, state: State) -> bool:
        due = (self.due or {}).get(state.notes.get("pupil", ""), {})
        return self.lesson.is_test or bool(state.puzzle and due.get(state.puzzle.entry.word))

    def has_summary(self, state: State) -> bool:
        return True

    def heading(self, state: State) -> Text:
        if state.retry:
            return super().heading(state)
        return _("Word {number:,} of {all:,}", number=state.number, all=state.length)

    def page(self, state: State, context: Context) -> Page:
        if not state.length:
            return Page(
                _("Well done!"), _("You have no words to review."), actions=[MENU], scene="won"
            )
        page = super().page(state, context)
        if state.retry and page.report and page.report.columns == COLUMNS:
            # A row may now tell of a second try, whose misses the CSV has apart.
            columns = *COLUMNS[:-1], _("Misses at first try")
            page = page._replace(report=page.report._replace(columns=columns))
        return page._replace(actions=[it for it in page.actions if it.move != PLAY_AGAIN])
