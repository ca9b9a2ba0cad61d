"""What there is to choose from, by the names that a player sees."""

from hangman.play.setup import LEVELS
from hangman.words.languages import find_language, known_languages
from hangman.words.packs import pack_ids, pack_languages, topic_of

GUESSED = "Automatic"
LEVEL_NAMES: dict[str | None, str] = {None: "Any", **{level: level.title() for level in LEVELS}}
HELP_KEYS = ("?", "؟", "？")
HELP_NAMES = {"clue": "Clue", "suggestion": "Suggest a letter", "letter": "Buy a letter for a life"}
RULE_NAMES = {"classic": "Classic", "file": "3 word tries", "phrase": "20 guesses"}


def language_names(with_packs: bool = True) -> dict[str, str]:
    languages = map(find_language, pack_languages() if with_packs else known_languages())
    return {
        it.code: it.english if it.native == it.english else f"{it.english} · {it.native}"
        for it in sorted(languages, key=lambda language: language.english)
    }


def list_languages() -> dict[str | None, str]:
    return dict([(None, GUESSED), *language_names(with_packs=False).items()])


def topic_names(language: str) -> dict[str | None, str]:
    return {None: "All topics", **{it: topic_of(it).capitalize() for it in pack_ids(language)}}
