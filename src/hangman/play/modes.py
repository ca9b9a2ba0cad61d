"""Play, Daily, Practice and Two players. Each is written once, for every front end."""

from functools import cached_property
from typing import Any

from hangman.game.errors import Mistake
from hangman.game.keeper import secret_tiles
from hangman.game.round import Round
from hangman.game.rules import CLASSIC
from hangman.play.daily import daily_entry, shared_result
from hangman.play.deck import Deck, alphabet_of, at_level, draw_unseen, open_deck, shuffled
from hangman.play.match import Deal
from hangman.play.practice import cards_to_learn
from hangman.play.puzzle import Puzzle
from hangman.play.saved_match import SavedMatch
from hangman.play.view import counted
from hangman.progress.statistics import daily_streak
from hangman.words.entry import Entry, tidy
from hangman.words.languages import language_of


class Play(SavedMatch):
    """Built-in words go on until the player stops. A list of one's own is played through once."""

    def _open_deck(self) -> Deck:
        deck = at_level(open_deck(self.setup, self.store), self.setup.level)
        is_own = self.setup.list_name is not None or self.setup.word is not None
        if is_own and self.setup.rounds is None:
            self.setup = self.setup._replace(rounds=len(deck.entries))
        return deck

    @cached_property
    def _order(self) -> list[Entry]:
        return shuffled(self.entries, self.seed)

    def _deal(self) -> Deal:
        if self.setup.seed is None and self.length != len(self.entries):
            return Deal(draw_unseen(self.deck, self.store, self._chance()), self.language)
        return Deal(self._order[self.number % len(self.entries)], self.language)


class Daily(SavedMatch):
    def _open_deck(self) -> Deck:
        self.setup = self.setup._replace(rules=CLASSIC.name, rounds=1, base_letters=False)
        # One id for the day, so that leaving and coming back is no fresh start.
        self.id = f"daily {self.setup.language} {self.today}"
        entry = daily_entry(self.setup.language, self.today)
        return Deck("Daily word", self.setup.language, [entry])

    @property
    def heading(self) -> str:
        return f"Daily word · {self.puzzle.entry.topic}"

    @property
    def streak(self) -> int:
        return daily_streak(self.store.history("daily"), self.language, self.today)

    @property
    def ending(self) -> str:
        return f"{super().ending} Streak: {counted(self.streak, 'day')}. A new word comes tomorrow."

    @property
    def shared_result(self) -> str:
        return shared_result(self.view, self.language, self.today, self.streak)

    def begin(self) -> None:
        super().begin()
        for played in self.store.history("daily"):
            if (played.day, played.language) == (self.today.isoformat(), self.language):
                entry = Entry(played.word, played.clue, played.topic, played.picture)
                self._lay_out(Deal(entry, self.language))
                self.puzzle = self.puzzle.replay(played.moves)
                return
        if state := self.store.match_state(self.id):
            self.restore(state)


class Practice(SavedMatch):
    def _open_deck(self) -> Deck:
        self._cards = cards = cards_to_learn(self.store.history())
        if state := self.store.match_state(self.id):
            self._due = [Deal(Entry(*entry), language) for entry, language in state["due"]]
        else:
            due = [Deal(card.entry, card.language) for card in cards if card.due <= self.today]
            self._due = due[: self.setup.rounds]
        if not cards and not self._due:
            raise Mistake("Nothing to practise yet: the words that you miss will come back here.")
        if not self._due:
            days = counted((cards[0].due - self.today).days, "day")
            raise Mistake(f"All practised for today! The next word comes back in {days}.")
        self.setup = self.setup._replace(rounds=len(self._due))
        return Deck("Practice", self._due[0].language, [deal.entry for deal in self._due])

    def _deal(self) -> Deal:
        return self._due[self.number]

    def _words_in(self, language: str) -> list[str]:
        return [card.entry.word for card in self._cards if card.language == language]

    def _state(self) -> dict[str, Any]:
        return super()._state() | {"due": self._due}


class TwoPlayers(SavedMatch):
    """Before each round the front end gets a secret from `setter`, and calls `set_secret`."""

    def _open_deck(self) -> Deck:
        self.points = [0, 0]
        return Deck("Two players", self.setup.language, [])

    @property
    def needs_secret(self) -> bool:
        return self.number == 0 or self.view.outcome is not None

    @property
    def setter(self) -> str:
        """Who chooses the next secret, and who guesses this one."""
        return f"Player {self.number % 2 + 1}"

    @property
    def heading(self) -> str:
        return f"{self.setter} guesses"

    @property
    def score(self) -> str:
        return f"Player 1: {self.points[0]} · Player 2: {self.points[1]}"

    @property
    def ending(self) -> str:
        return f"The point goes to Player {self._winner(self.puzzle.round) + 1}."

    def begin(self) -> None:
        """There is no word until one is set."""

    def set_secret(self, word: str, clue: str = "") -> None:
        entry = Entry(tidy(word), tidy(clue) or None)
        language = language_of([entry.word], declared=self.setup.language).code
        secret_tiles(entry.word, alphabet_of(language))
        self._secret = Deal(entry, language)
        self.next_round()
        self.store.save_match(self.id, self._state())

    def restore(self, state: dict[str, Any]) -> None:
        super().restore(state)
        self.points = state["points"]

    def _deal(self) -> Deal:
        return self._secret

    def _winner(self, round: Round) -> int:
        return (self.number + (round.outcome == "lost")) % 2

    def _move_to(self, puzzle: Puzzle) -> None:
        if puzzle.round.outcome:
            self.points[self._winner(puzzle.round)] += 1
        super()._move_to(puzzle)

    def _has_more_to_play(self) -> bool:
        return not self.is_last_round  # There is a score to keep.

    def _state(self) -> dict[str, Any]:
        return super()._state() | {"points": self.points}
