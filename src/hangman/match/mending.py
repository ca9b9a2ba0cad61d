"""Putting a mistyped word right in a match. To have spelt it right is then no longer wrong."""

from hangman.match.mode import Mode
from hangman.match.state import State
from hangman.progress.played import Played
from hangman.words.entry import Entry


def mended_round(played: Played, entry: Entry) -> Played:
    if _was_right(played.typed, played.word, entry):
        is_only_spelt = not played.rules
        played = played._replace(spelt=True, typed=(), won=played.won or is_only_spelt)
    return played._replace(word=entry.word, clue=entry.clue)


def mended_state(state: State, old_word: str, entry: Entry, mode: Mode) -> State:
    retry = tuple(entry if it.word == old_word else it for it in state.retry)
    state, old = state._replace(retry=retry), state.puzzle
    if not old or old.entry.word != old_word:
        return state
    language, moves = "", []
    if entry.word == old_word:  # Only its clue has changed.
        language, moves = old.language, list(old.moves)
    elif old.round.outcome == "won":  # A result stands, and so the round has to end alike.
        moves = [entry.word]
    elif old.round.outcome == "lost":
        moves = [entry.word * times for times in range(2, 30)]
    fresh = mode.lay_out(state._replace(puzzle=None), entry, language).dealt
    state = state._replace(puzzle=fresh.replay(moves))
    if state.spelling and _was_right(state.spelling.wrong, old_word, entry):
        return state._replace(spelling=state.spelling._replace(wrong=(), is_done=True))
    return state


def _was_right(tries: tuple[str, ...], old_word: str, entry: Entry) -> bool:
    word = entry.word.casefold()
    return bool(tries) and tries[0].casefold() == word and word != old_word.casefold()
