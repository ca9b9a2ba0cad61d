"""Starting a round from plain names."""

from collections.abc import Iterable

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


def evil_round(
    words: Iterable[str], lives: int | None = None, rules: str = "classic", language: str = "en"
) -> Round:
    """A round whose keeper dodges among `words`, all of one length, and names one at the end.

    >>> evil_round(["cat", "cot", "dog"], lives=1).guess("c").answer
    'dog'
    """
    from hangman.solver.evil import EvilKeeper  # Here, so that other rounds start sooner.

    alphabet = find_language(language).alphabet
    return Round(EvilKeeper.of(words, alphabet), find_rules(rules, lives), alphabet)
