"""A match's state as it is stored. Its words are a record of their own, as they seldom change."""

from typing import Any

from hangman.match.deck import Words, words_of
from hangman.match.mode import Mode
from hangman.match.old_letters import OLD
from hangman.match.setup import Setup
from hangman.match.state import Context, Spelling, State
from hangman.words.entry import Entry

VERSION = 3
PLAIN_FIELDS = ("length", "number", "solved", "lost", "is_over", "notes")


def record_of(state: State) -> dict[str, Any]:
    record = state._asdict() | {"setup": state.setup._asdict(), "version": VERSION}
    del record["words"]
    if puzzle := state.puzzle:
        record["puzzle"] = {
            "entry": puzzle.entry,
            "language": puzzle.language,
            "keys": "".join(puzzle.keyboard),
            "moves": puzzle.moves,
        }
    return record


def outline_of(record: dict[str, Any]) -> State:
    """A saved state without its words and its puzzle, which take time to bring back."""
    plain = {name: record[name] for name in PLAIN_FIELDS}
    state = State(Setup(**record["setup"]), retry=words_of(record["retry"]), **plain)
    if saved := record.get("spelling"):
        spelling = Spelling(*saved)
        return state._replace(spelling=spelling._replace(wrong=tuple(spelling.wrong)))
    return state


def state_of(record: dict[str, Any], words: Words, mode: Mode, context: Context) -> State:
    state = outline_of(record)._replace(words=words)
    if record["version"] < 2:
        state = mode.from_version_1(state, context)
    if not (saved := record["puzzle"]):
        return state

    def replayed(language: str) -> State:
        fresh = mode.lay_out(state, Entry(*saved["entry"]), language, saved["keys"])
        return fresh._replace(puzzle=fresh.dealt.replay(saved["moves"]))

    now = replayed(saved["language"])
    if record["version"] < 3 and saved["moves"]:  # It was begun by the old letter rules.
        then = replayed(saved["language"] + OLD)
        if then.dealt.round.turns != now.dealt.round.turns:
            return then
    return now
