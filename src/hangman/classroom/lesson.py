"""What a teacher sets: a mode like any other, in which each pupil has their own order."""

from typing import NamedTuple

from hangman.art.scenes import DEFAULT_SCENE
from hangman.match.deck import Words, shuffled
from hangman.match.mode import Mode
from hangman.match.page import Page
from hangman.match.setup import Setup
from hangman.match.state import Context, State
from hangman.match.summary import PLAY_AGAIN
from hangman.text import Text, _


class Lesson(NamedTuple):
    """It is stored, so a new field needs a default."""

    title: str
    language: str
    rules: str = "classic"
    scene: str = DEFAULT_SCENE
    help: bool = True
    spell: bool = False


class LessonMode(Mode):
    """The words are the class's, so no pupil's state holds a copy."""

    name, title = "lesson", ""
    takes = ("language", "rules", "rounds", "spell")
    has_second_try = True

    def __init__(self, lesson: Lesson, words: Words) -> None:
        self.words, self.has_help = words, lesson.help
        self.setup = Setup(
            self.name, lesson.language, rules=lesson.rules, rounds=len(words), spell=lesson.spell
        )

    def listed(self, state: State) -> Words:
        return self.words

    def open(self, setup: Setup, context: Context) -> State:
        """A pupil whose match was damaged goes on from the rounds that they have finished."""
        done, solved = len(context.played), sum(round.won for round in context.played)
        state = State(setup, length=setup.rounds, number=done, solved=solved, lost=done - solved)
        return self.next_round(state, context)

    def deal(self, state: State, context: Context) -> State:
        played = {round.word for round in context.played}
        order = shuffled(self.words, context.player.id)
        fresh = (entry for entry in order if entry.word not in played)
        return self.lay_out(state, next(fresh, order[0]))

    def has_summary(self, state: State) -> bool:
        return True

    def heading(self, state: State) -> Text:
        if state.retry:
            return super().heading(state)
        return _("Word {number:,} of {all:,}", number=state.number, all=state.length)

    def page(self, state: State, context: Context) -> Page:
        page = super().page(state, context)
        return page._replace(actions=[it for it in page.actions if it.move != PLAY_AGAIN])
