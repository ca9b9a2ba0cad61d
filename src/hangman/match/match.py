"""A match: a mode at play for one player. It is saved after every move, here and nowhere else."""

import os
from collections.abc import Callable
from datetime import date
from time import time
from typing import Any

from hangman.game.errors import InvalidGuess, Mistake
from hangman.match.deck import Words, words_of
from hangman.match.mending import mended_round, mended_state
from hangman.match.mode import Mode
from hangman.match.page import QUESTION_MARKS, Choose, Guess, Move, Page
from hangman.match.saved import record_of, state_of
from hangman.match.setup import Setup
from hangman.match.state import Context, State
from hangman.progress.played import Played
from hangman.progress.players import Player
from hangman.text import Text, _, joined
from hangman.words.entry import Entry

REMEMBERED_MOVES = 32
Clock = Callable[[], date]
Voices = Callable[[str], bool]  # Whether a language can be spoken.


class Match:
    state: State

    def __init__(
        self,
        mode: Mode,
        player: Player,
        id: str,
        clock: Clock = date.today,
        can_speak: Voices = lambda language: False,
    ) -> None:
        self.mode, self.player, self.id = mode, player, id
        self._clock, self.can_speak = clock, can_speak
        self.played: list[Played] = []
        self._sent: list[str] = []  # The ids of the latest moves.
        self._finished: State | None = None  # At the end of the latest round that has ended.
        self._saved_words: Words | None = None
        self._saved_at = 0.0

    def start(self, setup: Setup) -> "Match":
        """A choice that the mode has no use for is dropped, so none leaks in from another game."""
        chosen = {name: getattr(setup, name) for name in self.mode.takes}
        self.played = self.player.history(f"{self.id}/")
        self._move_to(self.mode.open(Setup(self.mode.name, **chosen), self.context))
        return self

    def resume(self) -> "Match | None":
        """None if it is not saved."""
        state = self.player.records.get(self._key("match"), self._restored)
        if state is None:
            return None
        self.state, self.played = state, self.player.history(f"{self.id}/")
        if state.is_decided and self.mode.is_recorded:
            self._finished = state
            if not state.is_counted:  # The rules that it was saved by did not see its end.
                self._move_to(state)
        return self

    def forget(self) -> None:
        self.player.records.put({self._key("match"): None, self._key("words"): None})

    def mend(self, old_word: str, entry: Entry) -> None:
        """Puts `entry` in place of a mistyped word."""
        state, changes = self.state, {}
        for number, played in enumerate(self.played, 1):
            if played.word == old_word:
                self.played[number - 1] = mended = mended_round(played, entry)
                changes[self._key("round", f"/{number}")] = mended._asdict()
                if mended.won and not played.won:
                    state = state._replace(solved=state.solved + 1, lost=state.lost - 1)
        self.player.records.put(changes)
        self._move_to(mended_state(state, old_word, entry, self.mode))

    @property
    def is_stale(self) -> bool:
        """Whether another program has played on, or has dropped it."""
        return self.player.records.get(self._key("match"), lambda it: it["time"]) != self._saved_at

    @property
    def context(self) -> Context:
        return Context(self.id, self.player, self._clock(), self.played, self.can_speak)

    @property
    def place(self) -> str:
        return f"match/{self.player.id}/{self.id}"

    @property
    def page(self) -> Page:
        return self._placed(self.mode.page(self.state, self.context))

    def send(self, move: Move, id: str = "", number: int | None = None) -> Page:
        """A move counts once, however often its `id` comes, and only in its own round."""
        if id in self._sent or number not in (None, self.mode.turn(self.state)):
            return self.page
        if isinstance(move, Guess) and move.text.strip() in QUESTION_MARKS[1:]:
            # An input method sends these as a line, and not as a key.
            move = action.move if (action := self.page.keyed("?")) else move
        if page := self._look_back(move):
            return self._placed(page)
        try:
            state = self.mode.apply(self.state, move, self.context)
        except InvalidGuess as stray:
            return self._saying(joined(stray.message, _("That cost nothing.")), "")
        except Mistake as mistake:
            return self._saying(mistake.message, "miss")
        if state is not self.state:
            self._sent = [*self._sent, id][-REMEMBERED_MOVES:] if id else self._sent
            self._move_to(state)
        return self.page

    def _look_back(self, move: Move) -> Page | None:
        is_covered = self.state.spelling and self.state.owes_spelling
        if self._finished and isinstance(move, Choose) and not is_covered:
            return self.mode.look_back(self._finished, move.id)
        return None

    def _saying(self, news: Text, tone: str) -> Page:
        page = self.page
        board = page.board and page.board._replace(latest=None)
        return page._replace(news=news, tone="" if board or page.slate else tone, board=board)

    def _placed(self, page: Page) -> Page:
        return page._replace(place=self.place, number=self.mode.turn(self.state))

    def _move_to(self, state: State) -> None:
        changes: dict[Any, object] = {}
        if state.puzzle and state.is_decided and self.mode.is_recorded:
            before = self.played[-1:]
            if is_new := not state.is_counted:
                state, played = self.mode.counted(state, state.puzzle, self._clock())
                self.played.append(played)
            if state.spelling and self.played:
                self.played[-1] = state.spelling.noted_on(self.played[-1])
            if is_new or self.played[-1:] != before:
                changes[self._key("round", f"/{state.number}")] = self.played[-1]._asdict()
            self._finished = state
        self.state = state
        self._saved_at = time()
        changes[self._key("match")] = self._record()
        if state.words is not self._saved_words:  # A long list is not written again at each move.
            changes[self._key("words")] = self._saved_words = state.words
        self.player.records.put(changes)

    def _record(self) -> dict[str, Any]:
        return record_of(self.state) | {
            "process": os.getpid(),
            "time": self._saved_at,
            "sent": self._sent,
            "is_unfinished": self.mode.is_unfinished(self.state),
        }

    def _restored(self, record: dict[str, Any]) -> State:
        words = self._saved_words = self.player.records.get(self._key("words"), words_of)
        if words is None:
            raise LookupError
        state = state_of(record, words, self.mode, self.context)
        self._sent, self._saved_at = list(record["sent"]), record["time"]
        self.mode.page(state, self.context)  # If it cannot be shown, it is damaged.
        return state

    def _key(self, kind: str, part: str = "") -> tuple[str, str, str]:
        return self.player.owner, kind, self.id + part
