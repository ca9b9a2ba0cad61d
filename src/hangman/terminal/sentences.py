"""What both styles say in words."""

from typing import TYPE_CHECKING

from hangman.play.modes import Daily, TwoPlayers
from hangman.play.saved_match import SavedMatch
from hangman.play.view import View

if TYPE_CHECKING:
    from hangman.solver.coach import Review

COACH_KEY = "!"


def missed(view: View) -> list[str]:
    labels = {key.letter: key.label for key in view.keys}
    guesses = [turn.guess.letters for turn in view.turns if turn.verdict == "miss"]
    return [labels.get(letters, letters) for letters in guesses]


def answer(view: View) -> str:
    clue = f" Clue: {view.clue}" if view.clue else ""
    return f"The answer is “{''.join(view.answer or ())}”.{clue}"


def shared_result(match: SavedMatch) -> list[str]:
    if not isinstance(match, Daily):
        return []
    return ["Here is your result to copy:", *match.shared_result.splitlines()]


def dodges(match: SavedMatch) -> list[str]:
    if match.setup.mode != "evil":
        return []
    from hangman.play.evil import Evil  # It brings the solver in.

    assert isinstance(match, Evil)
    return [f"After {dodge.guess}: {dodge}." for dodge in match.dodges()]


def coaching(review: "Review") -> list[str]:
    lines = []
    for guess, hit, chance, best, best_chance in review.steps:
        better = f"The best was {best}, at {best_chance:.0%}."
        remark = "None was better." if chance >= best_chance else better
        lines.append(f"{guess} was {chance:.0%} likely, and {'hit' if hit else 'missed'}. {remark}")
    return [*lines, review.verdict]


def tally(match: SavedMatch) -> str:
    if isinstance(match, TwoPlayers):
        return f"The score is {match.score}."
    if isinstance(match, Daily) and match.view.outcome:  # Perhaps in an earlier sitting.
        return f"Solved {int(match.view.outcome == 'won')} of 1."
    return f"{match.score or 'Solved 0 of 0'}."
