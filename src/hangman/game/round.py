"""One round of hangman. It never changes: a guess gives the next round."""

from functools import lru_cache
from typing import Literal, NamedTuple

from hangman.game.alphabet import Alphabet, lookup
from hangman.game.errors import InvalidGuess
from hangman.game.keeper import Guess, Keeper
from hangman.game.rules import Rules
from hangman.game.tiles import Tiles, letter_tiles

Outcome = Literal["won", "lost"]
Verdict = Literal["hit", "miss", "repeat", "bought"]


class Turn(NamedTuple):
    guess: Guess
    verdict: Verdict
    places: tuple[int, ...] = ()  # The tiles that it revealed, or revealed a part of.


class Round(NamedTuple):
    keeper: Keeper
    rules: Rules
    alphabet: Alphabet
    turns: tuple[Turn, ...] = ()  # The whole history. A free repeat is no part of it...
    latest: Turn | None = None  # ...but shows here, to be told.
    language: str = "en"  # For whoever gives advice. The rules need only the alphabet.

    def guess(self, text: str) -> "Round":
        """The round after guessing a letter or the whole secret."""
        if self.outcome:
            raise InvalidGuess("This round is over.")
        if not letter_tiles(text):
            raise InvalidGuess("Guess a letter or the whole word.")
        keys = self.alphabet.keys_meant(text)
        if not keys:
            return self._take(Guess(self.alphabet.word_of(text), is_word=True))

        # A digraph or a syllable is played key by key, and stops at a miss: it costs one at most.
        found = {turn.guess.letters for turn in self.turns if turn.places}
        unfound = [key for key in dict.fromkeys(keys) if key not in found]
        round = self
        for key in unfound or [keys[0]]:
            round = round._take(Guess(key, is_word=False))
            if round.outcome or round.verdict != "hit":
                break
        return round

    def buy_letter(self) -> "Round":
        """The round after the first hidden letter is revealed, at the cost of a life."""
        if self.outcome:
            raise InvalidGuess("This round is over.")
        key = "".join(self.hidden)[0]
        keeper = self.keeper.conceding(key)
        places = lookup(keeper.secret, key, self.alphabet) or []
        turn = Turn(Guess(key, is_word=False), "bought", tuple(places))
        return self._replace(keeper=keeper, turns=(*self.turns, turn), latest=turn)

    @property
    def hidden(self) -> tuple[str, ...]:
        """For each tile, the keys that it still waits for."""
        hidden = list(_keys_of(self.keeper.secret, self.alphabet))
        for guess, _verdict, places in self.turns:
            for place in places:
                hidden[place] = "" if guess.is_word else hidden[place].replace(guess.letters, "")
        return tuple(hidden)

    @property
    def tiles(self) -> tuple[str | None, ...]:
        """The board, with None for each hidden letter. A half-found 한 is "ㅎ_ㄴ"."""
        secret = self.keeper.secret
        return tuple(map(_shown, secret, _keys_of(secret, self.alphabet), self.hidden))

    @property
    def board(self) -> str:
        """The board as text, with _ for each hidden letter."""
        return "".join(tile or "_" for tile in self.tiles)

    @property
    def tried(self) -> tuple[str, ...]:
        """The letters so far, in order."""
        return tuple(dict.fromkeys(it.guess.letters for it in self.turns if not it.guess.is_word))

    @property
    def verdict(self) -> Verdict | None:
        """What the last guess did."""
        return self.latest.verdict if self.latest else None

    @property
    def lives(self) -> int:
        """Wrong letters left or, where every guess counts, guesses left."""
        if self.rules.every_guess_counts:
            return self.rules.lives - len(self.turns)
        costly = [turn.guess for turn in self.turns if turn.verdict in ("miss", "bought")]
        if self.rules.word_tries:
            costly = [guess for guess in costly if not guess.is_word]
        return self.rules.lives - len(costly)

    @property
    def word_tries(self) -> int | None:
        """Wrong words left, where the rules count them apart."""
        if self.rules.word_tries is None:
            return None
        return self.rules.word_tries - self.how_many("miss", words=True)

    @property
    def outcome(self) -> Outcome | None:
        if not any(self.hidden):  # Asked first, so that a winning last guess wins.
            return "won"
        return "lost" if self.lives == 0 or self.word_tries == 0 else None

    @property
    def answer(self) -> str | None:
        """The secret, once the round is over."""
        return "".join(self.keeper.secret) if self.outcome else None

    def how_many(self, verdict: Verdict, *, words: bool) -> int:
        """How many whole-word guesses, or else letter guesses, got `verdict`."""
        return sum(turn.verdict == verdict and turn.guess.is_word == words for turn in self.turns)

    def __repr__(self) -> str:
        """Without the secret."""
        return f"<Round {self.board}, lives: {self.lives}>"

    def _take(self, guess: Guess) -> "Round":
        if any(turn.guess == guess for turn in self.turns):
            repeat = Turn(guess, "repeat")
            counted = (repeat,) if self.rules.every_guess_counts else ()
            return self._replace(turns=self.turns + counted, latest=repeat)

        keeper = self.keeper.facing(guess, self.lives)
        if not guess.is_word:
            places = lookup(keeper.secret, guess.letters, self.alphabet) or []
        elif self.alphabet.is_named("".join(keeper.secret), guess.letters):
            places = [place for place, keys in enumerate(self.hidden) if keys]
        else:
            places = []
        turn = Turn(guess, "hit" if places else "miss", tuple(places))
        return self._replace(keeper=keeper, turns=(*self.turns, turn), latest=turn)


@lru_cache(maxsize=2048)
def _keys_of(secret: Tiles, alphabet: Alphabet) -> tuple[str, ...]:
    return tuple(map(alphabet.keys_of, secret))


def _shown(tile: str, keys: str, hidden: str) -> str | None:
    if not hidden:
        return tile
    return None if hidden == keys else "".join("_" if key in hidden else key for key in keys)
