"""Every scene shows each lost life, and changes only in the strip that is redrawn."""

from functools import cache
from io import BytesIO
from itertools import pairwise

import pytest
import resvg_py
from PIL import Image, ImageChops

from hangman.art import scenes
from hangman.game.round import Outcome
from hangman.words.languages import DATA

SHRINK = 4
VISIBLE = 24  # The least change of brightness, out of 255, that counts.
NAMES = sorted(file.name.removesuffix(".svg") for file in (DATA / "scenes").glob("*.svg"))

pytestmark = pytest.mark.parametrize("scene", NAMES)


@cache
def picture(
    scene: str, gone: float, outcome: Outcome | None = None, night: bool = False
) -> Image.Image:
    png = resvg_py.svg_to_bytes(
        svg_string=scenes.still(scene, gone, outcome, night),
        width=scenes.WIDTH // SHRINK,
        height=scenes.HEIGHT // SHRINK,
        skip_system_fonts=True,
    )
    return Image.open(BytesIO(bytes(png))).convert("RGB")


def changed_pixels(one: Image.Image, other: Image.Image) -> int:
    return sum(ImageChops.difference(one, other).convert("L").histogram()[VISIBLE:])


@pytest.mark.parametrize(("lives", "least"), [(1, 100), (6, 30), (12, 10), (20, 3)])
def test_every_lost_life_shows(scene: str, lives: int, least: int) -> None:
    stages = [picture(scene, gone / lives) for gone in range(lives + 1)]
    changes = [changed_pixels(*pair) for pair in pairwise(stages)]
    assert min(changes) >= least, changes


def test_a_win_a_loss_and_the_night_have_their_own_looks(scene: str) -> None:
    assert changed_pixels(picture(scene, 0), picture(scene, 0, "won"))
    assert changed_pixels(picture(scene, 1), picture(scene, 1, "lost"))
    assert changed_pixels(picture(scene, 1, "won"), picture(scene, 1, "lost"))
    assert changed_pixels(picture(scene, 0), picture(scene, 0, night=True))


@pytest.mark.parametrize("night", [False, True])
def test_nothing_changes_outside_the_action_strip(scene: str, night: bool) -> None:
    margin = (scenes.WIDTH - scenes.ACTION_WIDTH) / 2
    start = picture(scene, 0, None, night)
    later = [picture(scene, gone / 12, None, night) for gone in range(1, 13)]
    for stage in [*later, picture(scene, 0, "won", night), picture(scene, 1, "lost", night)]:
        box = ImageChops.difference(start, stage).getbbox()
        assert box is not None
        left, _, right, _ = box
        assert margin <= left * SHRINK < right * SHRINK <= scenes.WIDTH - margin
