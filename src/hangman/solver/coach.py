"""Hints during a round, and a review after it."""

from functools import lru_cache
from typing import NamedTuple

from hangman.game.alphabet import Alphabet
from hangman.game.round import Round, Turn
from hangman.solver.index import Position
from hangman.solver.player import Advice, Solver
from hangman.text import Message, Text, _, joined

NEARLY_AS_GOOD = 0.7  # Of the best letter's chance.
SKILLED = 0.6  # The share of guesses that have to be nearly as good.
LUCKY = 0.7  # Hits beyond those that the chances promised.


class Step(NamedTuple):
    guess: str
    hit: bool
    chance: float
    best: str
    best_chance: float


class Review(NamedTuple):
    steps: list[Step]
    verdict: Text


def reason(advice: Advice) -> Message:
    """Why the letter is a good one, to follow "It is"."""
    chance, fitting = advice.chances[advice.letter], len(advice.parts[0])
    if not all(advice.parts):
        return _("about {chance:.0%} likely, going by how other words are spelt", chance=chance)
    if len(advice.parts) > 1:
        return _("about {chance:.0%} likely, going by the words that fit", chance=chance)
    if fitting == 1:
        return _("in the only word that fits")
    return _("in {some:,} of the {all:,} words that fit", some=round(chance * fitting), all=fitting)


def suggestion(advice: Advice, alphabet: Alphabet) -> Message:
    letter = alphabet.capital(advice.letter)
    return _("Try {letter}: it is {reason}.", letter=letter, reason=reason(advice))


_remembered = lru_cache(maxsize=4)(Solver.advise)  # A page asks, and then the move that answers it.


def advice_on(round: Round, solver: Solver) -> Advice | None:
    return _remembered(solver, Position.of(round))


def hint(round: Round, solver: Solver) -> Message:
    advice = advice_on(round, solver)
    return suggestion(advice, round.alphabet) if advice else _("I have no letter left to suggest.")


def review(round: Round, solver: Solver) -> Review:
    """Each guess beside the best one, judged only by what the player could see at the time."""
    steps = []
    for number, turn in enumerate(round.turns):
        before = round._replace(turns=round.turns[:number])
        if turn.verdict != "bought" and (advice := solver.advise(Position.of(before))):
            guess = turn.guess.letters
            name = guess if turn.guess.is_word else round.alphabet.capital(guess)
            best = round.alphabet.capital(advice.letter), advice.chances[advice.letter]
            steps.append(Step(name, turn.verdict == "hit", _chance(turn, advice, round), *best))
    return Review(steps, _verdict(steps, round.outcome == "won"))


def _chance(turn: Turn, advice: Advice, round: Round) -> float:
    if not turn.guess.is_word:
        return advice.chances.get(turn.guess.letters, 0)
    # A whole guess is one of the ways to fill the blanks, or none of them.
    chance = 1.0
    for words in advice.parts:
        named = any(round.alphabet.letters_of(word) in turn.guess.letters for word in words)
        chance *= 1 / len(words) if named else 0
    return chance


def _verdict(steps: list[Step], won: bool) -> Text:
    if not steps:
        return _("There were no guesses of your own to look at.")
    good = sum(step.chance >= NEARLY_AS_GOOD * step.best_chance for step in steps)
    is_lucky = sum(step.hit - step.chance for step in steps) >= LUCKY
    count = _("Strong guesses: {good} of {all}.", good=good, all=len(steps))
    return joined(count, _judgement(good >= SKILLED * len(steps), is_lucky, won))


def _judgement(is_skilled: bool, is_lucky: bool, won: bool) -> Message:
    if is_skilled:
        if not won:
            return _("You chose well and were unlucky. Keep playing like that!")
        if is_lucky:
            return _("You chose well, and luck helped a little too.")
        return _("That was skill, not luck. Well played!")
    if won and is_lucky:
        return _("Your long shots came in: either you spotted the word, or you were lucky!")
    if won:
        return _("You got there! Common letters first will save you lives.")
    return _("That was not just bad luck. Think of words that fit, and try their letters.")
