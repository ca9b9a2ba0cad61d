"""The languages of the menus: one gettext file each, `data/menus/CODE.po`."""

from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from hangman.text import CATALOGUE, ENGLISH

MENUS = Path(__file__).parent.parent / "data" / "menus"


@cache
def menu_languages() -> list[str]:
    return ["en", *sorted(file.stem for file in MENUS.glob("*.po"))]


def first_spoken(wanted: Iterable[object]) -> str:
    """The first of those codes that the menus speak, or else English."""
    return next((str(code) for code in wanted if code in menu_languages()), "en")


def use_language(code: str) -> None:
    """For this thread, or this request."""
    CATALOGUE.set(_catalogue(code))


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == "en":
        return ENGLISH
    import polib  # It is compiled here, so that a correction needs no step but the edit.

    messages = polib.pofile(MENUS / f"{code}.po")
    messages.metadata["Language"] = code  # The clues follow it, whatever the header says.
    return GNUTranslations(BytesIO(messages.to_binary()))
