"""Hints during a round, and a review after it."""

from typing import NamedTuple

from hangman.game.alphabet import Alphabet
from hangman.game.round import Round, Turn
from hangman.solver.index import Position
from hangman.solver.player import Advice, Solver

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
    verdict: str


def reason(advice: Advice) -> str:
    """Why the letter is a good one, to follow "It is"."""
    chance = advice.chances[advice.letter]
    if len(advice.parts) > 1 or not advice.parts[0]:
        source = "the words that fit" if all(advice.parts) else "how other words are spelt"
        return f"about {chance:.0%} likely, going by {source}"
    fitting = len(advice.parts[0])
    if fitting == 1:
        return "in the only word that fits"
    return f"in {round(chance * fitting):,} of the {fitting:,} words that fit"


def suggestion(advice: Advice, alphabet: Alphabet) -> str:
    return f"Try {alphabet.capital(advice.letter)}: it is {reason(advice)}."


def hint(round: Round, solver: Solver) -> str:
    advice = solver.advise(Position.of(round))
    if advice is None:
        return "I have no letter left to suggest."
    return suggestion(advice, round.alphabet)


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


def _verdict(steps: list[Step], won: bool) -> str:
    if not steps:
        return "There were no guesses of your own to look at."
    good = sum(step.chance >= NEARLY_AS_GOOD * step.best_chance for step in steps)
    luck = sum(step.hit - step.chance for step in steps)
    count = f"Strong guesses: {good} of {len(steps)}."
    if good >= SKILLED * len(steps):
        if not won:
            return f"{count} You chose well and were unlucky. Keep playing like that!"
        if luck >= LUCKY:
            return f"{count} You chose well, and luck helped a little too."
        return f"{count} That was skill, not luck. Well played!"
    if won and luck >= LUCKY:
        return f"{count} Your long shots came in: either you spotted the word, or you were lucky!"
    if won:
        return f"{count} You got there! Common letters first will save you lives."
    return f"{count} That was not just bad luck. Think of words that fit, and try their letters."
