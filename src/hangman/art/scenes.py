"""The scenes in `data/scenes`, stopped at the moment that fits a round.

A scene is an SVG animation that runs from all lives to none in six seconds, so it fits any number
of lives. Its root is given the classes `won` or `lost`, and `night`, for its style sheet to use.
"""

import re
from functools import cache
from pathlib import Path

from hangman.game.round import Outcome
from hangman.text import Text, _

SCENES = Path(__file__).parent.parent / "data" / "scenes"
DEFAULT_SCENE = "snowman"
SECONDS = 6
WIDTH, HEIGHT = 2400, 400
ACTION_WIDTH = 440  # Only this much, in the middle, changes during a round.
NUMBER = re.compile(r"-?\d*\.?\d+")
SVG = "http://www.w3.org/2000/svg"


@cache
def scene_names() -> dict[str, Text]:
    """Each scene's name, and the same for a menu."""
    labels = {"balloons": _("Balloons"), "gallows": _("Gallows"), "snowman": _("Snowman")}
    return {it.stem: labels.get(it.stem, it.stem.title()) for it in sorted(SCENES.glob("*.svg"))}


def known_scene(name: object) -> str:
    """A remembered scene, or the default if that one has gone."""
    return str(name) if str(name) in scene_names() else DEFAULT_SCENE


def still(scene: str, gone: float, outcome: Outcome | None = None, night: bool = False) -> str:
    """The SVG of `scene` when the share `gone` of the lives is gone. A win mends everything."""
    from xml.etree import ElementTree  # After the first paint, which can do without it.

    now = 0 if outcome == "won" else gone * SECONDS
    root = ElementTree.parse(SCENES / f"{scene}.svg").getroot()
    root.set("class", f"{outcome or 'playing'} {'night' if night else 'day'}")
    for element in list(root.iter()):
        for animation in [child for child in element if "attributeName" in child.attrib]:
            value = _value_at(now, animation.attrib)
            kind = animation.get("type")
            element.set(animation.attrib["attributeName"], f"{kind}({value})" if kind else value)
            element.remove(animation)
    ElementTree.register_namespace("", SVG)
    return ElementTree.tostring(root, encoding="unicode")


def _value_at(now: float, animation: dict[str, str]) -> str:
    """SMIL's linear animation: `values` are evenly spaced from `begin` over `dur`."""
    values = animation["values"].split(";")
    begin, duration = (float(animation.get(name, "0").rstrip("s")) for name in ("begin", "dur"))
    position = min(max((now - begin) / duration, 0), 1) * (len(values) - 1)
    step = min(int(position), len(values) - 2)
    targets = map(float, NUMBER.findall(values[step + 1]))

    def between(number: re.Match[str]) -> str:
        start = float(number[0])
        return f"{start + (next(targets) - start) * (position - step):.3f}"

    return NUMBER.sub(between, values[step])
