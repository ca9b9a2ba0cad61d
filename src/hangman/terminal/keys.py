"""Making keys of what a terminal sends."""

import re
from typing import NamedTuple

TOKEN = re.compile(
    r"\x1b\[200~(?P<paste>.*?)(?:\x1b\[201~|\Z)"
    r"|\x1b[\]P_][^\x07\x1b]*(?:\x07|\x1b\\)"  # A terminal's reply.
    r"|\x1b+(?:\[\[.|\[[0-?]*[ -/]*[@-~]?|O[0-9]*.)"  # Arrows, function keys and the like.
    r"|\x1b[^\x1b]"  # Alt with a key.
    r"|\r\n|.",
    re.DOTALL,
)
NAMES = {
    **dict.fromkeys(("\r", "\n", "\r\n"), "enter"),
    **dict.fromkeys(("\x7f", "\b"), "backspace"),
    **dict.fromkeys(("\x1b[A", "\x1bOA"), "up"),
    **dict.fromkeys(("\x1b[B", "\x1bOB"), "down"),
    "\t": "tab",
    "\x1b": "escape",
    "\x04": "end",
    "\x15": "clear",
}


class Key(NamedTuple):
    name: str  # "text", "paste", "stray", or one of NAMES.
    text: str = ""


def parse(sent: str) -> list[Key]:
    return [_key(token) for token in TOKEN.finditer(sent)]


def _key(token: re.Match[str]) -> Key:
    if token["paste"] is not None:
        return Key("paste", token["paste"])
    if token[0] in NAMES:
        return Key(NAMES[token[0]])
    is_text = token[0].isprintable() or token[0] in "\u200c\u200d"  # Persian spells with joiners.
    return Key("text", token[0]) if is_text else Key("stray")
