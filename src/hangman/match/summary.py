"""The page at the end of a match."""

from collections.abc import Sequence

from hangman.match.page import MENU, Action, Choose, Page, Report, Row
from hangman.match.state import State
from hangman.progress.played import Played
from hangman.text import Text, _, joined

SECOND_TRY, PLAY_AGAIN = Choose("again"), Choose("replay")
RETRY = Action(SECOND_TRY, _("Try the missed words again"), "main")
CONFETTI = 0.75  # The share of words that has to be right.
CHEERS = {
    1: _("Every word!"),
    CONFETTI: _("Well done!"),
    0.4: _("Getting there!"),
    0: _("Keep going!"),
}
COLUMNS = _("Word"), _("Clue"), _("Result"), _("Misses")
MOST_NAMED = 12


def summary_page(state: State, played: Sequence[Played], can_retry: bool) -> Page:
    first = played[: len(played) - len(state.retry)]
    at_last = {round.word for round in played[len(first) :] if not round.wants_another_try}
    missed = [
        round.word for round in first if round.wants_another_try and round.word not in at_last
    ]
    has_rounds = not first or any(round.rules for round in first)
    columns = COLUMNS if has_rounds else COLUMNS[:-1]  # Spelling has no misses.
    rows = [_row(round, round.word in at_last, len(columns)) for round in first]
    count = state.solved + state.lost - len(state.retry)
    # From the score, since a match from an earlier release does not list all its rounds.
    solved = state.solved
    if state.retry:
        won = [round.word for round in played if round.won]
        solved -= len(won) - len(set(won))
    news: list[Text] = []
    if has_rounds:
        news.append(_("You solved {solved:,} of {all:,}.", solved=solved, all=count))
    if spelt := [round.spelt for round in first if round.spelt is not None]:
        right = _("You spelt {right:,} of {all:,} at the first try.")
        news.append(_(right, right=sum(spelt), all=len(spelt)))
        if more := sum(round.spelt is False and round.word in at_last for round in first):
            news.append(_("At the second try: {more:,} more.", more=more))
    words = ", ".join(missed[:MOST_NAMED]) + ("…" if len(missed) > MOST_NAMED else "")
    notes = [_("Still to learn: {words}", words=words)] if missed else []
    actions = [MENU, Action(PLAY_AGAIN, _("Play again"), "plain" if can_retry else "main")]
    if can_retry:
        actions.insert(1, RETRY)
    share = min(solved, count - len(missed)) / (count or 1)
    return Page(
        next(cheer for least, cheer in CHEERS.items() if share >= least),
        joined(*news),
        actions=actions,
        report=Report(columns=columns, rows=rows, notes=notes),
        scene="won" if share >= CONFETTI else "playing",
    )


def _row(round: Played, is_put_right: bool, width: int) -> Row:
    result = _("Solved") if round.won else _("Missed")
    if round.typed:
        result = _("Wrote “{typed}”", typed=round.typed[0])
    elif round.spelt is False:
        result = _("Needed a look")
    elif not round.rules:
        result = _("Spelt right")
    elif round.won and round.wants_another_try:
        result = _("Solved with help")
    if is_put_right:
        result = _("Solved at the second try")
    cells = round.word, round.clue or "", result, str(round.misses) if round.rules else ""
    return Row(cells[:width], "lost" if round.wants_another_try and not is_put_right else "won")
