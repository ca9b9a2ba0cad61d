"""All that a front end may know of a round. It holds no secret until the round ends."""

from typing import NamedTuple

from hangman.game.round import Outcome, Round, Turn, Verdict
from hangman.game.rules import Rules
from hangman.game.tiles import Tiles


class Key(NamedTuple):
    letter: str
    label: str
    verdict: Verdict | None


class View(NamedTuple):
    tiles: tuple[str | None, ...]
    keys: tuple[Key, ...]
    right_to_left: bool
    rules: Rules
    lives: int
    word_tries: int | None
    turns: tuple[Turn, ...]
    latest: Turn | None
    outcome: Outcome | None
    answer: Tiles | None
    news: str  # What the latest guess did, in a sentence.
    clue: str | None = None  # Once it is asked for, or the round is over.
    picture: str | None = None

    @property
    def ending(self) -> str:
        return {"won": "You found it!", "lost": "Not this time.", None: ""}[self.outcome]

    @property
    def stage(self) -> int:
        """How many lives are gone."""
        return self.rules.lives - self.lives


def view_of(round: Round, keyboard: tuple[str, ...]) -> View:
    verdicts: dict[str, Verdict] = {
        turn.guess.letters: "hit" if turn.places else "miss" for turn in reversed(round.turns)
    }
    return View(
        tiles=round.tiles,
        keys=tuple(Key(key, round.alphabet.capital(key), verdicts.get(key)) for key in keyboard),
        right_to_left=round.alphabet.right_to_left,
        rules=round.rules,
        lives=round.lives,
        word_tries=round.word_tries,
        turns=round.turns,
        latest=round.latest,
        outcome=round.outcome,
        answer=round.keeper.secret if round.outcome else None,
        news=_news(round),
    )


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def _news(round: Round) -> str:
    if round.latest is None:
        return ""
    guess, verdict, places = round.latest
    name = "that answer" if guess.is_word else round.alphabet.capital(guess.letters)
    if verdict == "repeat":
        return f"You have already tried {name}."
    if verdict == "bought":
        return f"Here is {name}. That cost a life."
    if guess.is_word:
        return "Yes, that is the answer." if places else "No, that is not the answer."
    if places:
        return f"Yes, {name} is in {counted(len(places), 'place')}."
    return f"No, there is no {name}."
