"""The system's voices, for the window and the terminal. They are loaded when first wanted."""

from importlib import import_module

from hangman.match.page import HEAR, Move, Page


def can_speak(language: str) -> bool:
    """This may take a moment, the first time."""
    return language in import_module("hangman.voice.programs").voices()


def say_if_new(page: Page, before: Page) -> None:
    if (page.speech, page.number) != (before.speech, before.number):
        say_if_asked(page, HEAR)


def say_if_asked(page: Page, move: Move) -> bool:
    """Whether the move was only to hear the page again."""
    if (is_asked := move[:2] == HEAR[:2]) and page.speech:
        import_module("hangman.voice.programs").speak(page.speech)
    return is_asked
