"""The colours of the game."""

from typing import NamedTuple


class Palette(NamedTuple):
    night: bool
    page: str
    card: str
    line: str
    ink: str
    soft_ink: str
    accent: str
    accent_wash: str
    hit: str
    miss: str
    on_colour: str  # Text on accent, hit and miss.
    blank: str
    miss_wash: str


LIGHT = Palette(
    night=False,
    page="#faf6ee",
    card="#ffffff",
    line="#d9d2c3",
    ink="#22303f",
    soft_ink="#5a6573",
    accent="#3558c9",
    accent_wash="#e6ecfc",
    hit="#1a7f45",
    miss="#c3322b",
    on_colour="#ffffff",
    blank="#84d49c",
    miss_wash="#fdeae6",
)
DARK = Palette(
    night=True,
    page="#161c2b",
    card="#252e43",
    line="#434f6b",
    ink="#eef1f8",
    soft_ink="#a9b3c9",
    accent="#9db6ff",
    accent_wash="#313e63",
    hit="#62d391",
    miss="#ff948a",
    on_colour="#121826",
    blank="#256b47",
    miss_wash="#43242b",
)
