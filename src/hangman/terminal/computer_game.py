"""The course of a match in which the computer guesses."""

import re

from hangman.game.errors import Mistake
from hangman.play.computer import ComputerGuesses
from hangman.play.deck import listed_entries
from hangman.play.setup import Setup
from hangman.progress.store import Store
from hangman.terminal.style import Leave, Style
from hangman.words.packs import topic_packs

BACK, MISS = ("back", "b", "undo", "u"), ("no", "n", "0", "-", "")
THINK = "Think of a word. How many letters has it? For a phrase, type each length, such as 3 5."
HOW = "Type its places, counting letters from 1, such as 2 3. Or type no, or back."


def play_computer(style: Style, store: Store, setup: Setup) -> None:
    if not setup.list_name:
        topic_packs(setup.language)  # No answer of the player's would mend a lack of words.
    games: list[ComputerGuesses] = []
    lengths = ""
    try:
        while len(games) != setup.rounds:
            games.append(_new_game(style, store, setup, lengths))
            lengths = _play_round(style, games[-1], is_last=len(games) == setup.rounds)
    except Leave:
        pass
    finally:
        outcomes = [game.view.outcome for game in games if game.view.outcome]
        style.tell(f"I found {outcomes.count('won')} of {len(outcomes)}.")


def _new_game(style: Style, store: Store, setup: Setup, lengths: str) -> ComputerGuesses:
    entries = listed_entries(setup, store)
    while True:
        try:
            return ComputerGuesses(lengths, setup.language, entries)
        except Mistake as problem:
            lengths = style.ask(str(problem) if lengths else THINK, "Letters: ")


def _play_round(style: Style, game: ComputerGuesses, is_last: bool) -> str:
    """Returns the line typed after the end, which is the next word's length."""
    note = ""
    while True:
        view = game.view
        if view.outcome:
            onward = "press Enter to finish" if is_last else "give your next word's length"
            how, prompt = f"Type back to undo your last answer, or {onward}.", "Next: "
        else:
            how, prompt = HOW, "Places: "
        line = style.ask(f"{note}{view.news}\n{how}", prompt, view).lower()
        note = ""
        if line in BACK:
            note = "Taken back. " if game.can_take_back else "There is nothing to take back. "
            game.take_back()
        elif view.outcome:
            return line
        else:
            try:
                game.mark(_places(line, view.tiles))
            except Mistake as problem:
                note = f"{problem} "


def _places(line: str, tiles: tuple[str | None, ...]) -> set[int]:
    """People count letters, from 1, and pass over the spaces."""
    if line in MISS:
        return set()
    letters = [place for place, tile in enumerate(tiles) if tile != " "]
    places = {str(number): place for number, place in enumerate(letters, 1)}
    numbers = re.findall(r"[^ ,;]+", line)
    if not numbers or not places.keys() >= set(numbers):
        raise Mistake(f"The places go from 1 to {len(places)}.")
    return {places[number] for number in numbers}
