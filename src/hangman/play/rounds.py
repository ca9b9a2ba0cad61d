"""Starting a round from plain names."""

from hangman.game.keeper import HonestKeeper, secret_tiles
from hangman.game.round import Round
from hangman.game.rules import find_rules
from hangman.words.languages import find_language


def new_round(
    secret: str, rules: str = "classic", language: str = "en", lives: int | None = None
) -> Round:
    """A round on `secret`. `lives` overrides the rule set's number.

    >>> new_round("Apple").guess("p").tiles
    (None, 'p', 'p', None, None)
    """
    alphabet = find_language(language).alphabet
    return Round(HonestKeeper(secret_tiles(secret, alphabet)), find_rules(rules, lives), alphabet)
