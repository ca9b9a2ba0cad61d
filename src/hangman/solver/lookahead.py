"""The evil keeper's look-ahead: which answer costs a good player the most misses?"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from hangman.game.alphabet import Alphabet
from hangman.game.tiles import Tiles

Family = int  # A set of words: bit n stands for word n.

HITS_NOW = 4  # The keeper weighs the miss and this many of the largest hits...
HITS_LATER = 2  # ...and this many on the moves after.
GOOD_LETTERS = 2  # A plan must hold against this many of the commonest letters...
NEARLY = 0.9  # ...of those in nearly as many words as the very commonest.
HIGHEST_AIM = 26  # Bounds the recursion in scripts with thousands of letters.
WORK = 70_000  # Operations on families for one move. A clock would make rounds unrepeatable.


class Answer(NamedTuple):
    misses: int  # 1 or 0.
    left: Family


class Families:
    """Words of one length, indexed by what each key would show of them."""

    def __init__(self, words: Sequence[Tiles], alphabet: Alphabet) -> None:
        self.words = words
        self.everyone: Family = (1 << len(words)) - 1
        self.holding: dict[str, Family] = {}
        # By tile and not only by key: "é" and "e" look different on the board.
        self._showing: dict[str, list[Family]] = {}
        if words and any(len(alphabet.keys_of(tile)) > 1 for tile in words[0]):
            # A Korean syllable shows letter by letter.
            words = [tuple(it for tile in word for it in _parts(tile, alphabet)) for word in words]
        for column in zip(*words, strict=True):
            by_tile: dict[str, Family] = defaultdict(int)
            for number, tile in enumerate(column):
                by_tile[tile] |= 1 << number
            for tile, family in by_tile.items():
                if key := alphabet.key_of(tile):
                    self.holding[key] = self.holding.get(key, 0) | family
                    self._showing.setdefault(key, []).append(family)

    def members(self, family: Family) -> Iterator[Tiles]:
        bits = reversed(f"{family:b}")
        return (word for word, bit in zip(self.words, bits, strict=False) if bit == "1")

    def split(self, family: Family, key: str) -> tuple[Family, list[Family]]:
        """The words that `key` misses, and the rest by what it shows, largest family first."""
        hit = family & self.holding.get(key, 0)
        hits = [hit] if hit else []
        for showing in self._showing.get(key, ()):
            if showing & hit:
                for number in range(len(hits)):
                    if (part := hits[number] & showing) and part != hits[number]:
                        hits[number] ^= part
                        hits.append(part)
        return family ^ hit, sorted(hits, key=int.bit_count, reverse=True)


def _parts(tile: str, alphabet: Alphabet) -> Sequence[str]:
    keys = alphabet.keys_of(tile)
    return keys if len(keys) > 1 else [tile]


def hardest(families: Families, family: Family, key: str) -> Family:
    """The words to keep when `key` is guessed.

    Looks for an answer that forces one miss, then two, and so on, until none does or the work
    runs out. Of answers that force as many, the one that leaves the most words is kept.
    """
    search = _Search(families)
    answers = search.answers(family, key, HITS_NOW)
    with suppress(_OutOfWork):
        for aim in range(1, HIGHEST_AIM + 1):
            if len(answers) == 1:
                break
            able = (n for n, answer in enumerate(answers) if search.forces(answer, aim))
            if (first := next(able, None)) is None:
                break
            del answers[:first]  # What falls short of this aim falls short of a higher one.
    return answers[0].left


class _OutOfWork(Exception):
    pass


class _Search:
    """What one move has worked out, and how much more work it may do."""

    def __init__(self, families: Families) -> None:
        self.families = families
        self.work = WORK * 2500 // (2500 + len(families.words))  # Wide families are slower.
        # Ties between letters go to the one commoner in the whole index, as a person's would.
        self.keys = sorted(families.holding, key=lambda key: -families.holding[key].bit_count())
        self.known_moves: dict[Family, list[list[Answer]]] = {}
        self.known_forces: dict[tuple[Family, int], bool] = {}

    def forces(self, answer: Answer, aim: int) -> bool:
        """Whether `answer` and those after it can cost a good player `aim` misses."""
        family, aim = answer.left, aim - answer.misses
        if aim <= 0:
            return True
        if family.bit_count() <= aim:  # Every miss rules out a word, and one must be left.
            return False
        if (family, aim) not in self.known_forces:
            self.work -= 5
            if self.work < 0:
                raise _OutOfWork
            if family not in self.known_moves:
                self.known_moves[family] = self.good_moves(family)
            moves = self.known_moves[family]
            self.known_forces[family, aim] = bool(moves) and all(
                any(self.forces(reply, aim) for reply in replies) for replies in moves
            )
        return self.known_forces[family, aim]

    def good_moves(self, family: Family) -> list[list[Answer]]:
        """For each letter that a good player might try, the answers to it."""
        self.work -= len(self.keys)
        counts = {key: (family & self.families.holding[key]).bit_count() for key in self.keys}
        moves: list[list[Answer]] = []
        enough = 1.0
        for key in sorted(counts, key=counts.__getitem__, reverse=True):
            if counts[key] < enough or len(moves) == GOOD_LETTERS:
                break
            answers = self.answers(family, key, HITS_LATER)
            if len(answers) > 1:  # Or else the letter tells the player nothing.
                moves.append(answers)
                enough = max(enough, NEARLY * counts[key])
        return moves

    def answers(self, family: Family, key: str, most_hits: int) -> list[Answer]:
        """The answers worth weighing, largest first, and the miss first among equals."""
        missed, hits = self.families.split(family, key)
        self.work -= 10 + 4 * len(hits)
        answers = [Answer(1, missed)] if missed else []
        answers += [Answer(0, hit) for hit in hits[:most_hits]]
        return sorted(answers, key=lambda answer: -answer.left.bit_count())
