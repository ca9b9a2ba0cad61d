"""The rule sets."""

from typing import NamedTuple

from hangman.game.errors import Mistake
from hangman.text import _


class Rules(NamedTuple):
    name: str
    lives: int
    word_tries: int | None = None  # Wrong words have this allowance, or else each costs a life.
    every_guess_counts: bool = False  # Hits and repeats cost a life too.


CLASSIC = Rules("classic", lives=6)
FILE = Rules("file", lives=6, word_tries=3)
PHRASE = Rules("phrase", lives=20, every_guess_counts=True)
RULE_SETS = {rules.name: rules for rules in (CLASSIC, FILE, PHRASE)}


def find_rules(name: str, lives: int | None = None) -> Rules:
    if name not in RULE_SETS:
        unknown = _("There are no rules called {name!r}: choose from {names}.")
        raise Mistake(unknown, name=name, names=", ".join(RULE_SETS))
    if lives is None:
        return RULE_SETS[name]
    if not isinstance(lives, int) or lives < 1:
        raise Mistake(
            "A round needs a whole number of lives, at least 1, not {lives!r}.", lives=lives
        )
    return RULE_SETS[name]._replace(lives=lives)
