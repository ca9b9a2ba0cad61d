"""The names that a first programming course gives to the parts of the word-file game."""

from hangman.desktop import needing_tk
from hangman.game.alphabet import lookup as Lookup  # noqa: N812
from hangman.words.word_file import extract_words as ExtractData  # noqa: N812

DisplayWindow = needing_tk("file_game", "ask_for_file")
DisplayHangManStage = needing_tk("scene", "draw_stage")

# The course spells two of them in these ways too.
LoopUp = Lookup
DisplayHamgManStage = DisplayHangManStage

__all__ = [
    "DisplayHamgManStage",
    "DisplayHangManStage",
    "DisplayWindow",
    "ExtractData",
    "Lookup",
    "LoopUp",
]
