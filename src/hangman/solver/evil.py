"""The evil keeper picks no word, but keeps every answer true of some real word."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache

from hangman.game.alphabet import Alphabet
from hangman.game.errors import Mistake
from hangman.game.keeper import Guess, secret_tiles
from hangman.game.tiles import Tiles
from hangman.solver.lookahead import Families, Family, hardest
from hangman.text import _


@dataclass(frozen=True)
class EvilKeeper:
    """Holds every word that fits the board, as written, and answers to cost the most misses.

    `words` are those still possible, and `secret` is one of them.
    `conceding` gives a letter away without dodging, for a player who buys it.
    """

    alphabet: Alphabet = field(repr=False)
    families: Families = field(repr=False)
    possible: Family = field(repr=False)

    @classmethod
    def of(cls, words: Iterable[str], alphabet: Alphabet) -> "EvilKeeper":
        """A keeper of the most `words` that share an opening board."""
        if isinstance(words, str):
            raise Mistake(
                "The evil keeper needs a list of words, not the one text {text!r}.", text=words
            )
        # Sorted, so that the order of the list changes no answer.
        secrets = sorted({secret_tiles(word, alphabet) for word in words})
        if not secrets:
            raise Mistake("The evil keeper has no words: give it at least one.")
        at_start = cache(lambda tile: " _" * len(alphabet.keys_of(tile)) or tile)
        boards: dict[Tiles, list[Tiles]] = {}
        for secret in secrets:
            if len(secret) != len(secrets[0]):
                unlike = _(
                    "{a!r} and {b!r} differ in length: give the evil keeper words of one length."
                )
                raise Mistake(unlike, a="".join(secrets[0]), b="".join(secret))
            boards.setdefault(tuple(map(at_start, secret)), []).append(secret)
        families = Families(max(boards.values(), key=len), alphabet)
        return cls(alphabet, families, families.everyone)

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(map("".join, self.families.members(self.possible)))

    @property
    def secret(self) -> Tiles:
        return self.families.words[self.possible.bit_length() - 1]

    def facing(self, guess: Guess, lives: int) -> "EvilKeeper":
        if guess.is_word:
            return self._keeping(self._other_than(guess.letters) or self.possible)
        key = self.alphabet.key_of(guess.letters)
        missed = self.families.split(self.possible, key)[0]
        if missed and lives == 1:  # This miss ends the round.
            return self._keeping(missed)
        return self._keeping(hardest(self.families, self.possible, key))

    def conceding(self, letter: str) -> "EvilKeeper":
        """The keeper of just the words that show `letter` exactly as `secret` does."""
        missed, hits = self.families.split(self.possible, self.alphabet.key_of(letter))
        # The secret is the highest bit, so its family is the greatest number.
        return self._keeping(max([missed, *hits]))

    def _other_than(self, guess: str) -> Family:
        spell = cache(self.alphabet.letters_of)  # Tile by tile, as there are few of them.
        others, letters = self.possible, spell(guess).replace("ß", "ss")
        for number, word in enumerate(self.families.words):
            is_close = "".join(map(spell, word)).replace("ß", "ss") == letters
            if is_close and self.alphabet.is_named("".join(word), guess):
                others &= ~(1 << number)
        return others

    def _keeping(self, family: Family) -> "EvilKeeper":
        if family.bit_count() > len(self.families.words) // 4:
            return replace(self, possible=family)
        # A fresh index of the few words left is narrower, so the search sees further.
        families = Families(tuple(self.families.members(family)), self.alphabet)
        return replace(self, families=families, possible=families.everyone)
