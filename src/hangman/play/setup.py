"""What to play: the choices that a front end collects."""

from typing import Any, NamedTuple

from hangman.words.languages import own_language
from hangman.words.packs import pack_languages

MODES = {
    "play": "Play",
    "daily": "Daily word",
    "practice": "Practice",
    "two-players": "Two players",
    "evil": "Evil",
    "computer": "Computer guesses",
}
LEVELS = ("easy", "medium", "hard")
REMEMBERED = ("language", "pack", "level", "rules", "base_letters")


class Setup(NamedTuple):
    """It is stored with an interrupted match, so a new field needs a default."""

    mode: str = "play"
    language: str = "en"
    pack: str | None = None  # With no pack, list or word, all the language's topics are played.
    list_name: str | None = None
    word: str | None = None
    level: str | None = None
    rules: str = "classic"
    rounds: int | None = None
    seed: int | None = None
    base_letters: bool = False


def remembered_setup(settings: dict[str, Any]) -> Setup:
    own = own_language().code
    first_time = Setup(language=own if own in pack_languages() else "en")
    return first_time._replace(**{name: settings[name] for name in REMEMBERED if name in settings})


def choices_of(setup: Setup) -> dict[str, Any]:
    return {name: getattr(setup, name) for name in REMEMBERED}
