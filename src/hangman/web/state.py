"""What a pupil's browser is told. It is made from views, so it holds no secret too soon."""

from typing import Any

from hangman.game.tiles import is_letter
from hangman.play.class_game import ClassGame
from hangman.play.menus import HELP_NAMES
from hangman.play.pupil import Pupil
from hangman.play.speech import lives_left, spoken_board
from hangman.play.view import View, counted


def state_of(game: ClassGame, pupil: Pupil) -> dict[str, Any]:
    if pupil.sees_results or not game.is_open:
        return {"number": pupil.number, "results": _results(game, pupil)}
    view, total = pupil.view, len(pupil.entries)
    heading = f"Word {pupil.number} of {total}"
    if pupil.number > total:
        heading = f"Second try: {pupil.number - total} of {len(pupil.order) - total}"
    news = view.ending or pupil.news or "Tap a letter, or type one."
    board = f"The answer is {''.join(view.answer)}." if view.answer else spoken_board(view)
    return {
        "number": pupil.number,
        "heading": heading,
        "tiles": [_tile(view, place) for place in range(len(view.tiles))],
        "keys": view.keys,
        "rightToLeft": view.right_to_left,
        "lives": [view.lives, view.rules.lives, lives_left(view)],
        "tries": view.word_tries and f"{counted(view.word_tries, 'word try', 'word tries')} left",
        "scene": f"{view.outcome or 'playing'}/{100 * view.stage // view.rules.lives}",
        "outcome": view.outcome,
        "tone": view.outcome or (view.latest.verdict if view.latest and news == view.news else ""),
        "news": news,
        "clue": view.clue,
        "picture": view.picture,
        "help": HELP_NAMES[pupil.puzzle.next_help] if game.lesson.help else None,
        "next": "See my results" if pupil.is_last_round else "Next word",
        "board": board,
        "spoken": _spoken(pupil, view, heading, board),
    }


def _spoken(pupil: Pupil, view: View, heading: str, board: str) -> str:
    """What has just changed, and no more: a screen reader says all of it after each move."""
    clue = f"Clue: {view.clue}" if view.clue else ""
    if view.outcome:
        return f"{view.ending} {board} {clue}".strip()
    if not pupil.puzzle.moves:
        return f"{heading}. {board} {lives_left(view)}."
    if not pupil.news or pupil.news != view.news:  # Help, or a key that is no letter.
        return pupil.news or clue
    news = f"{view.news} {board}" if view.latest and view.latest.places else view.news
    return f"{news} {lives_left(view)}."


def _tile(view: View, place: int) -> tuple[str, str]:
    tile = view.tiles[place]
    if tile is None:
        return (view.answer[place], "missed") if view.answer else ("", "blank")
    return tile, "found" if is_letter(tile[0]) else "given"


def _results(game: ClassGame, pupil: Pupil) -> dict[str, Any]:
    second = {result.word: result.won for result in pupil.second_try}
    rows = []
    for word, won, misses, _ in pupil.first_try:
        result = "Solved" if won else "Solved at the second try" if second.get(word) else "Missed"
        entry = pupil.entries[word]
        rows.append((entry.word, entry.clue or "", result, misses, won or second.get(word, False)))
    summary = f"You solved {pupil.solved} of {len(rows)}."
    return {
        "summary": summary if game.is_open else f"The game has ended. {summary}",
        "rows": rows,
        "again": game.is_open and pupil.can_try_again,
        "scene": "won/0" if pupil.solved else "playing/0",
    }
