"""The solver, set up for a match. It is slow to load and to build, so both wait for a question."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from hangman.game.alphabet import Alphabet
from hangman.game.round import Round
from hangman.match.page import Bar, Chart, Page, Report, way_back
from hangman.text import Message, Text, _, joined
from hangman.words.entry import Entry
from hangman.words.languages import find_language
from hangman.words.packs import pack_ids, read_pack

if TYPE_CHECKING:
    from hangman.solver.player import Solver


class Seen(NamedTuple):
    """What the player was shown, besides the board."""

    listed: Sequence[Entry] = ()  # Their own list, or their class's.
    topic: str | None = None
    clue_from: int | None = None  # How many turns had been taken when the clue showed.
    was_cheated: bool = False  # The keeper has owned up to dodging.


def known_words(language: str, also: Iterable[str] = ()) -> list[str]:
    """The language's built-in words, together with a list's."""
    return [*(entry.word for pack in pack_ids(language) for entry in read_pack(pack)), *also]


def solver_for(language: str, alphabet: Alphabet, listed: Iterable[Entry] = ()) -> "Solver":
    """Matches whose lists add nothing to the built-in words share one."""
    plain = _solver(language, alphabet, frozenset())
    more = frozenset(entry.word for entry in listed if not plain.knows(entry.word))
    return _solver(language, alphabet, more)


@lru_cache(maxsize=6)
def _solver(language: str, alphabet: Alphabet, more: frozenset[str]) -> "Solver":
    from hangman.solver.player import Solver

    return Solver(known_words(language, sorted(more)), alphabet)


def levels_of(words: Sequence[Entry], language: str) -> list[str]:
    from hangman.solver.grading import Grader

    grader = Grader(solver_for(language, find_language(language).alphabet, words))
    return [grader.level(entry.word) for entry in words]


def suggestion(round: Round, seen: Seen) -> Message:
    from hangman.solver.coach import hint

    return hint(round, solver_for(round.language, round.alphabet, seen.listed))


def best_letter(round: Round, listed: Iterable[Entry]) -> tuple[str, Message] | None:
    """The solver's choice, and why."""
    from hangman.solver.coach import advice_on, reason

    advice = advice_on(round, solver_for(round.language, round.alphabet, listed))
    return (advice.letter, reason(advice)) if advice else None


def coach_page(round: Round, seen: Seen) -> Page:
    from hangman.solver.coach import review

    steps, verdict = review(round, solver_for(round.language, round.alphabet, seen.listed))
    yours, best = [], []
    told: list[Text] = []
    for step in steps:
        values = step._asdict()
        if step.hit:
            note, line = _("{chance:.0%} · hit"), _("{guess} was {chance:.0%} likely, and hit.")
        else:
            note, line = _("{chance:.0%} · miss"), _("{guess} was {chance:.0%} likely, and missed.")
        remark = _("The best was {best}, at {best_chance:.0%}.", **values)
        if step.chance >= step.best_chance:
            remark = _("None was better.")
        tone = "hit" if step.hit else "miss"
        yours.append(Bar(step.guess, step.chance, note.with_values(**values), tone))
        best.append(Bar(step.best, step.best_chance, f"{step.best_chance:.0%}"))
        told.append(joined(line.with_values(**values), remark))
    charts = Chart(_("Your guess"), yours), Chart(_("The best guess"), best)
    key = _("A chance is that of a hit, going by the words that still fit.")
    report = Report(charts=charts, notes=[key], told=told)
    return Page(_("The coach"), verdict, report=report, actions=[way_back()])
