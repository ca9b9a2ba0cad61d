"""`--ui-lang`: the language of the menus."""

from argparse import ArgumentParser
from typing import TYPE_CHECKING

from hangman.game.errors import Mistake
from hangman.text import _
from hangman.text.catalogues import first_spoken, menu_languages, use_language
from hangman.words.languages import find_language, own_language

if TYPE_CHECKING:  # The games that keep nothing do without the store.
    from hangman.progress.players import Player


def add_ui_lang(parser: ArgumentParser) -> None:
    parser.add_argument("--ui-lang", metavar="L", help="the language of the menus, such as de")


def asked_language(tag: str | None) -> str | None:
    if tag is None:
        return None
    if (code := find_language(tag).code) not in menu_languages():
        unknown = _("The menus are not in {language!r}: choose from {names}.")
        raise Mistake(unknown, language=tag, names=", ".join(menu_languages()))
    return code


def speak_as_asked(tag: str | None) -> None:
    if code := asked_language(tag):
        use_language(code)


def speak_to(player: "Player", asked: str | None = None) -> None:
    use_language(first_spoken([asked, player.settings().get("ui_language"), own_language().code]))
