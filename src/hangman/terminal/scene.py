"""The drawings in `data/scenes`.

A file starts with lines that give a colour and the characters that have it. Then come the frames,
each under a line `===`: the win, and any number from all lives to none.
"""

from functools import cache
from itertools import groupby

from hangman.game.round import Outcome
from hangman.terminal.text import pad, paint
from hangman.words.languages import DATA

SCENES = DATA / "scenes"
DEFAULT_SCENE = "snowman"
WIDTH = 30


def scene_names() -> list[str]:
    return sorted(file.stem for file in SCENES.glob("*.txt"))


def known_scene(name: object) -> str:
    return name if isinstance(name, str) and name in scene_names() else DEFAULT_SCENE


def drawing(name: str, gone: int = 0, lives: int = 1, outcome: Outcome | None = None) -> list[str]:
    """The first miss always shows, and only a loss reaches the last frame."""
    won, whole, *between, lost = _frames(name)
    if outcome:
        return won if outcome == "won" else lost
    return between[(gone - 1) * len(between) // (lives - 1)] if gone else whole


@cache
def _frames(name: str) -> list[list[str]]:
    head, *frames = (SCENES / f"{name}.txt").read_text(encoding="utf-8").split("===\n")
    pairs = map(str.split, head.splitlines())
    colours = {character: colour for colour, characters in pairs for character in characters}

    def coloured(line: str) -> str:
        runs = groupby(pad(line, WIDTH), colours.get)
        return "".join(paint("".join(run), colour) for colour, run in runs)

    return [[coloured(line) for line in frame.splitlines()] for frame in frames]
