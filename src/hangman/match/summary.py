"""The page at the end of a match."""

from collections.abc import Sequence

from hangman.match.page import MENU, Action, Choose, Page, Report, Row
from hangman.progress.played import Played
from hangman.text import _

SECOND_TRY, PLAY_AGAIN = Choose("again"), Choose("replay")


def summary_page(
    played: Sequence[Played], solved: int, lost: int, retried: int, can_retry: bool
) -> Page:
    """The last `retried` rounds were second tries."""
    first = played[: len(played) - retried]
    at_last = {round.word for round in played[len(first) :] if round.won}
    rows = []
    for round in first:
        result, tone = (_("Solved"), "won") if round.won else (_("Missed"), "lost")
        if round.word in at_last:
            result, tone = _("Solved at the second try"), "won"
        rows.append(Row((round.word, round.clue or "", result, str(round.misses)), tone))
    actions = [MENU, Action(PLAY_AGAIN, _("Play again"), "plain" if can_retry else "main")]
    if can_retry:
        actions.insert(1, Action(SECOND_TRY, _("Try the missed words again"), "main"))
    return Page(
        _("Your results"),
        _("You solved {solved:,} of {all:,}.", solved=solved, all=solved + lost - retried),
        actions=actions,
        report=Report(columns=(_("Word"), _("Clue"), _("Result"), _("Misses")), rows=rows),
        scene="won" if solved else "playing",
    )
