"""A list as questions on paper."""

from collections.abc import Iterator

from hangman.game.rules import CLASSIC
from hangman.play.deck import alphabet_of
from hangman.play.pupil import Lesson
from hangman.play.puzzle import Puzzle
from hangman.words.entry import safe_clue


def questions(lesson: Lesson) -> Iterator[tuple[tuple[str | None, ...], str | None]]:
    """Tiles and clues. Paper answers no guesses, so a word with no clue is half filled in."""
    alphabet = alphabet_of(lesson.language)
    for entry in lesson.entries:
        round = Puzzle.of(entry, CLASSIC, alphabet, ()).round
        tiles = round.tiles
        if not entry.clue and tiles.count(None) > 1:
            pairs = enumerate(zip(tiles, round.keeper.secret, strict=True))
            tiles = tuple(blank if place % 2 else tile for place, (blank, tile) in pairs)
        yield tiles, safe_clue(entry, alphabet)
