"""Measuring, wrapping and colouring text."""

import os
import re
from collections.abc import Iterable

from rich.cells import cell_len

from hangman.text import Text
from hangman.words.entry import tidy

CODES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "blue": 94}
CODES |= {"magenta": 35, "cyan": 36}
TONES = {"hit": "green", "won": "green", "miss": "red", "lost": "yellow"}
TONES |= {"bought": "yellow", "repeat": "yellow"}
COLOUR = re.compile("\x1b\\[[0-9]*m")


def paint(text: str, colour: str | None) -> str:
    if not text or colour not in CODES or os.environ.get("NO_COLOR"):
        return text
    return f"\x1b[{CODES[colour]}m{text}\x1b[m"


def width_of(text: str) -> int:
    return cell_len(COLOUR.sub("", text))


def pad(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def flow(words: Iterable[Iterable[str]], width: int, gap: str = " ") -> list[str]:
    """Lines that break between words, and between a word's parts only if it fits no line."""
    lines = [""]
    for parts in map(list, words):
        if lines[-1] and width_of(lines[-1] + gap + "".join(parts)) > width:
            lines.append("")
        elif lines[-1]:
            lines[-1] += gap
        for part in parts:
            if lines[-1] and width_of(lines[-1]) + width_of(part) > width:
                lines.append("")
            lines[-1] += part
    return lines


def wrap(text: Text, width: int, colour: str | None = None) -> list[str]:
    """Text from anywhere, made safe to show."""
    lines = (line for part in str(text).split("\n") for line in flow(tidy(part).split(), width))
    return [paint(line, colour) for line in lines]
