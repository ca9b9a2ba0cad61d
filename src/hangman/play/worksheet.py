"""A list as questions on paper."""

from typing import NamedTuple

from hangman.game.rules import CLASSIC
from hangman.play.deck import alphabet_of
from hangman.play.pupil import Lesson
from hangman.play.puzzle import Puzzle
from hangman.words.entry import safe_clue


class Question(NamedTuple):
    tiles: tuple[str | None, ...]
    clue: str | None
    answer: str


def questions(lesson: Lesson) -> list[Question]:
    """Paper answers no guesses, so a word without a clue has every other letter filled in."""
    alphabet, found = alphabet_of(lesson.language), []
    for entry in lesson.entries:
        round = Puzzle.of(entry, CLASSIC, alphabet, ()).round
        tiles = round.tiles
        if not entry.clue and tiles.count(None) > 1:
            pairs = enumerate(zip(tiles, round.keeper.secret, strict=True))
            tiles = tuple(blank if place % 2 else tile for place, (blank, tile) in pairs)
        found.append(Question(tiles, safe_clue(entry, alphabet), entry.word))
    return found
