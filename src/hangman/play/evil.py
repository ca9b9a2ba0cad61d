"""The evil mode, which owns up at the end."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from hangman.game.errors import Mistake
from hangman.game.round import Round
from hangman.game.tiles import split_tiles
from hangman.play.deck import Deck, open_deck
from hangman.play.match import Deal
from hangman.play.puzzle import Puzzle
from hangman.play.saved_match import SavedMatch
from hangman.play.view import counted
from hangman.solver.evil import EvilKeeper
from hangman.words.entry import Entry
from hangman.words.packs import pack_ids, read_pack

LIVES = 12  # With six, not even the solver would win.
LENGTHS = range(5, 9)  # Shorter words make it all but unbeatable.
ROOM_TO_DODGE = 20  # Words.


class Dodge(NamedTuple):
    guess: str
    words_left: int
    dropped: str | None  # A word that would have made the guess a hit.

    def __str__(self) -> str:
        left = f"{counted(self.words_left, 'word')} left"
        return f"{left}; dropped “{self.dropped}”" if self.dropped else left


class Evil(SavedMatch):
    """A dealt word only stands for its length: the keeper takes all that are as long."""

    def _open_deck(self) -> Deck:
        if self.setup.list_name is not None:
            return open_deck(self.setup, self.store)._replace(title="Evil")
        packs = [pack for pack in pack_ids(self.setup.language) if "countries" not in pack]
        if not packs:
            raise Mistake(f"There are no built-in words for {self.setup.language!r}: give a list.")
        return Deck("Evil", self.setup.language, [it for pack in packs for it in read_pack(pack)])

    @cached_property
    def _by_length(self) -> dict[int, dict[str, Entry]]:
        groups: dict[int, dict[str, Entry]] = defaultdict(dict)
        for entry in sorted(self.entries, key=lambda entry: entry.clue is not None):
            groups[len(split_tiles(entry.word))][entry.word] = entry
        return groups

    @property
    def heading(self) -> str:
        return f"Evil · Word {self.number:,}"

    @property
    def words_at_start(self) -> int:
        return len(_words(self._start))

    @property
    def ending(self) -> str:
        result = "You beat me" if self.view.outcome == "won" else "Got you"
        return f"{result}, and I cheated! I dodged among {counted(self.words_at_start, 'word')}."

    def dodges(self) -> list[Dodge]:
        """What each guess did to the keeper's words. This is slow."""
        found, round = [], self._start
        for (letters, is_word), verdict, _ in self.puzzle.round.turns:
            before, spelt = _words(round), round.alphabet.letters_of
            round = round.buy_letter() if verdict == "bought" else round.guess(letters)
            # From the middle, since the first ones all start with A.
            words = before[len(before) // 2 :] + before if verdict == "miss" else ()
            dropped = next((word for word in words if letters in spelt(word)), None)
            name = letters if is_word else round.alphabet.capital(letters)
            found.append(Dodge(name, len(_words(round)), dropped))
        return found

    def _deal(self) -> Deal:
        groups = self._by_length
        roomy = [groups[it] for it in LENGTHS if len(groups.get(it, ())) >= ROOM_TO_DODGE]
        words = self._chance().choice(roomy) if roomy else max(groups.values(), key=len)
        return Deal(Entry(next(iter(words))), self.language)

    def _lay_out(self, deal: Deal) -> None:
        super()._lay_out(deal._replace(entry=Entry(deal.entry.word)))
        words = self._by_length.get(len(split_tiles(deal.entry.word))) or [deal.entry.word]
        alphabet = self.puzzle.round.alphabet
        rules = self.rules._replace(lives=max(self.rules.lives, LIVES))
        self._start = Round(EvilKeeper.of(words, alphabet), rules, alphabet)
        self.puzzle = self.puzzle._replace(round=self._start)

    def _move_to(self, puzzle: Puzzle) -> None:
        if answer := puzzle.round.answer:  # Only now is there a word, and so a clue.
            named = self._by_length[len(puzzle.round.tiles)].get(answer, Entry(answer))
            puzzle = puzzle._replace(entry=named._replace(topic=None))
        super()._move_to(puzzle)


def _words(round: Round) -> tuple[str, ...]:
    assert isinstance(round.keeper, EvilKeeper)
    return round.keeper.words
