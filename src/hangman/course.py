"""The names that a first programming course gives to the parts of the word-file game."""

from hangman.desktop.file_game import ask_for_file as DisplayWindow  # noqa: N812
from hangman.desktop.scene import draw_stage as DisplayHangManStage  # noqa: N812
from hangman.game.alphabet import lookup as Lookup  # noqa: N812
from hangman.words.word_file import extract_words as ExtractData  # noqa: N812

__all__ = ["DisplayHangManStage", "DisplayWindow", "ExtractData", "Lookup"]
