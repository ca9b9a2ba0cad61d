"""The solver's advice in words."""

from hangman.game.alphabet import Alphabet
from hangman.solver.index import spell
from hangman.solver.player import Advice
from hangman.solver.prior import Prior
from hangman.text import Message, _


def suggestion(advice: Advice, alphabet: Alphabet, prior: Prior | None = None) -> Message:
    letter, why = alphabet.capital(advice.letter), reason(advice, alphabet, prior)
    return _("Try {letter}: it is {reason}.", letter=letter, reason=why)


def reason(advice: Advice, alphabet: Alphabet, prior: Prior | None = None) -> Message:
    """Why the letter is a good one, to follow "It is". It counts words only if they weigh alike."""
    chance = advice.chances[advice.letter]
    about = min(chance, 0.99)  # The word may be one that it does not know.
    if not all(advice.parts):
        return _("about {chance:.0%} likely, going by how other words are spelt", chance=about)
    if len(advice.parts) > 1:
        return _("about {chance:.0%} likely, going by the words that fit", chance=about)
    words, shares = advice.parts[0], advice.shares[0]
    if len(words) == 1:
        return _("in the only word that fits")
    if prior and prior.topic:
        of_topic = prior.topic.intersection(spell(word, alphabet) for word in words)
        if some := sum(advice.letter in word for word in of_topic):
            if len(of_topic) == 1:
                return _("in the only word of this topic that I can fit")
            counted = _("in {some:,} of the {all:,} words of this topic that I can fit")
            return counted.with_values(some=some, all=len(of_topic))
    if chance < 1 and min(shares) < max(shares):
        return _("about {chance:.0%} likely, going by the words I would think of", chance=about)
    counted = _("in {some:,} of the {all:,} words that fit")
    return counted.with_values(some=round(chance * len(words)), all=len(words))
