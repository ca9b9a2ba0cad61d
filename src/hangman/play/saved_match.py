"""A match that is saved after every move, so that it survives being killed."""

from datetime import date
from random import Random
from typing import Any

from hangman.game.rules import find_rules
from hangman.play.deck import Deck
from hangman.play.match import Deal, Match, Tally
from hangman.play.puzzle import Puzzle
from hangman.play.setup import Setup
from hangman.progress.store import Played, Store
from hangman.words.entry import Entry, safe_clue


class SavedMatch(Match):
    def __init__(self, setup: Setup, store: Store, today: date, match_id: str) -> None:
        self.setup, self.store, self.today, self.id = setup, store, today, match_id
        self.seed = match_id if setup.seed is None else setup.seed
        self.deck = self._open_deck()
        rules = find_rules(setup.rules)
        super().__init__(self.deck.entries, self.deck.language, rules, setup.base_letters)
        self.length = self.setup.rounds

    @property
    def heading(self) -> str:
        """What is being played, and how far along it is."""
        count = f"{self.number:,} of {self.length:,}" if self.length else f"Word {self.number:,}"
        entry = self.puzzle.entry
        topic = safe_clue(Entry(entry.word, entry.topic), self.puzzle.round.alphabet)
        name = topic[0].upper() + topic[1:] if topic else self.deck.title
        return name if self.length == 1 else f"{name} · {count}"

    @property
    def score(self) -> str:
        played = self.tally.solved + self.tally.lost
        return f"Solved {self.tally.solved:,} of {played:,}" if played else ""

    @property
    def ending(self) -> str:
        """What there is to say of a finished round."""
        return self.view.ending

    def begin(self) -> None:
        self.next_round()

    def restore(self, state: dict[str, Any]) -> None:
        self.number, self.tally = state["number"], Tally(**state["tally"])
        self._lay_out(Deal(Entry(*state["entry"]), state["language"]))
        self.puzzle = self.puzzle.replay(state["moves"])

    def _chance(self) -> Random:
        return Random(f"{self.seed} {self.number}")

    def _open_deck(self) -> Deck:
        raise NotImplementedError

    def _state(self) -> dict[str, Any]:
        return {
            "setup": self.setup._asdict(),
            "day": self.today.isoformat(),
            "heading": self.heading,
            "number": self.number,
            "tally": self.tally._asdict(),
            "language": self.language,
            "entry": self.puzzle.entry,
            "moves": self.puzzle.moves,
        }

    def _has_more_to_play(self) -> bool:
        """Whether stopping between rounds would interrupt anything."""
        return self.length is not None and not self.is_last_round

    def _move_to(self, puzzle: Puzzle) -> None:
        super()._move_to(puzzle)
        round, (_, clue, topic, picture) = puzzle.round, puzzle.entry
        if round.answer is None:
            self.store.save_match(self.id, self._state())
            return
        played = Played(
            day=self.today.isoformat(),
            mode=self.setup.mode,
            language=self.language,
            topic=topic,
            word=round.answer,
            clue=clue,
            picture=picture,
            rules=self.rules.name,
            moves=puzzle.moves,
            misses=puzzle.misses,
            helped=len(puzzle.helped),
            won=round.outcome == "won",
        )
        self.store.save_match(self.id, self._state() if self._has_more_to_play() else None, played)
