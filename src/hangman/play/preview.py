"""How a list was read, worded for a screen that has controls instead of flags."""

import re

from hangman.play.menus import GUESSED
from hangman.play.view import counted
from hangman.words.reading import WordList

CONTROLS = {
    "--swap": "Swap columns",
    "--split": "Lines: Many words",
    "--no-split": "Lines: One entry",
    "--separator": "Separator",
    "--no-header": "No title",
    "--encoding": "Encoding",
    "--lang": "Language",
}
SPLITS = {None: GUESSED, True: "Many words", False: "One entry"}
SEPARATORS: dict[str | None, str] = {
    None: GUESSED,
    **{
        it: it.title()
        for it in ("none", "tab", "comma", "semicolon", "colon", "bar", "dash", "space")
    },
}
ENCODINGS: dict[str | None, str] = {
    None: GUESSED,
    **{it: it for it in ("utf-8", "mac-roman", *(f"cp{page}" for page in range(1250, 1259)))},
}
MOST_SHOWN = 500


def summary(words: WordList) -> str:
    clues = sum(1 for entry in words.entries if entry.clue)
    parts = counted(len(words.entries), "word"), counted(clues, "clue")
    return f"{', '.join(parts)}, {counted(len(words.skipped), 'line')} skipped"


def remarks(words: WordList) -> list[str]:
    skipped = [f"Skipped line {line} ({why}): {text}" for line, text, why in words.skipped]
    notes = [re.sub(r"--[a-z-]+", _control, note) for note in words.notes]
    return skipped[:MOST_SHOWN] + notes


def _control(flag: re.Match[str]) -> str:
    return f"“{CONTROLS[flag[0]]}”" if flag[0] in CONTROLS else flag[0]
