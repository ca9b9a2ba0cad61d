"""Homework from a link: each player has one try at it, and a second at the words they missed."""

from collections.abc import Sequence
from datetime import date

from hangman.match.deck import entry_of, shuffled
from hangman.match.link import ACTIVITIES, read_code
from hangman.match.mode import Mode
from hangman.match.page import COPY, MENU, PRINT, Action, Page, Report, Row
from hangman.match.setup import Setup
from hangman.match.state import Context, State
from hangman.match.summary import CONFETTI, RETRY
from hangman.progress.played import Played
from hangman.text import Text, _, figure, joined
from hangman.words.entry import Entry, safe_clue

COLUMNS = _("Word"), _("First try"), _("Second try")


class Homework(Mode):
    name, title = "homework", _("Homework")
    takes = ("language", "spell", "show_clue", "link")
    has_second_try = is_handed_in = True

    def fixed_id(self, setup: Setup, today: date) -> str:
        return read_code(setup.link).id

    def open(self, setup: Setup, context: Context) -> State:
        """If the match was forgotten, it goes on from the rounds that were finished."""
        words, played = read_code(setup.link).words, context.played
        solved = sum(it.won for it in played)
        order = shuffled(words, context.player.id + context.id)
        state = State(
            setup, order, len(words), len(played), solved=solved, lost=len(played) - solved
        )
        if len(played) > len(words):
            missed = (it for it in played[: len(words)] if it.wants_another_try)
            state = state._replace(retry=tuple(map(entry_of, missed)))
        return self.next_round(state, context)

    def deal(self, state: State, context: Context) -> State:
        played = {it.word for it in context.played}
        fresh = (entry for entry in state.words if entry.word not in played)
        return self.lay_out(state, next(fresh, state.words[0]))

    def has_summary(self, state: State) -> bool:
        return True

    def is_unfinished(self, state: State) -> bool:
        """From the start until the result is seen, since the link may not be at hand again."""
        return not state.is_over

    def name_of(self, state: State) -> Text:
        """A title such as "Because" is not to give its word away."""
        title, puzzle = read_code(state.setup.link).title, state.puzzle
        blanked = puzzle and safe_clue(Entry(puzzle.entry.word, title), puzzle.round.alphabet)
        return blanked or title or self.title

    def page(self, state: State, context: Context) -> Page:
        if not state.is_over:
            return super().page(state, context)
        work, played = read_code(state.setup.link), context.played
        tries = [[it for it in played if it.word == entry.word] for entry in work.words]
        tries = [it for it in tries if it]
        first = sum(not it[0].is_missed for it in tries)
        second = sum(it[0].is_missed and not it[-1].is_missed for it in tries)
        right = _("{won:,} of {played:,}", won=first, played=len(work.words))
        figures: list[tuple[Text, Text]] = [(right, _("Right at the first try"))]
        if state.retry:
            figures.append((figure(second), _("Right at the second try")))
        figures.append((figure(len(work.words) - first - second), _("Still to learn")))
        rows = [_row(it) for it in tries]
        names = (
            it.label for it in context.player.household.players() if it.id == context.player.id
        )
        days = " – ".join(dict.fromkeys(it.day for it in (*played[:1], *played[-1:])))
        about = joined(*names, days, ACTIVITIES[work.activity], between=" · ")
        copy = Action(COPY, _("Copy result"))
        onward = [RETRY, copy] if self.missed(state, context) else [copy._replace(role="main")]
        actions = [MENU, *onward, Action(PRINT, _("Print"))]
        totals = (_("{name}: {value}", name=name, value=number) for number, name in figures)
        return Page(
            work.title or self.title,
            _("Copy or print your result, and give it to your teacher."),
            score=about,
            actions=actions,
            report=Report(figures, columns=COLUMNS, rows=rows),
            share=joined(work.title, about, *totals, *map(_line, rows), between="\n"),
            scene="won" if first + second >= CONFETTI * len(work.words) else None,
        )


class HomeworkTest(Homework):
    name = "homework-test"
    has_help, is_test = False, True
    tally = _("Spelt {solved:,} of {all:,}")

    def is_spelt_alone(self, state: State) -> bool:
        return True


def setup_of(code: str) -> Setup:
    work = read_code(code)
    name = HomeworkTest.name if work.activity == "test" else Homework.name
    return Setup(name, work.language, spell=work.activity == "both", show_clue=True, link=code)


def _row(tries: Sequence[Played]) -> Row:
    second = _result(tries[1]) if tries[1:] else ""
    is_right = any(not it.is_missed for it in tries)
    return Row((tries[0].word, _result(tries[0]), second), "right" if is_right else "wrong")


def _result(played: Played) -> Text:
    parts: list[Text] = []
    if played.rules:
        solved = _("Solved with help") if played.helped else _("Solved")
        parts.append(solved if played.won else _("Missed"))
    elif played.helped:
        parts.append(_("Shown first"))
    parts += [_("Wrote “{typed}”", typed=it) for it in dict.fromkeys(played.typed)]
    if played.spelt is not None and not played.typed:
        parts.append(_("Spelt right") if played.spelt else _("Needed a look"))
    return joined("✗" if played.is_missed else "✓", joined(*parts, between=" · "))


def _line(row: Row) -> Text:
    word, first, second = row.cells
    again = second and _("{name}: {value}", name=COLUMNS[2], value=second)
    return joined(_("{name}: {value}", name=word, value=first), again, between=" | ")
