import pytest

from hangman.terminal import scene
from hangman.terminal.text import width_of


@pytest.mark.parametrize("name", ["gallows", "snowman", "balloons"])
@pytest.mark.parametrize("lives", [1, 2, 6, 12, 20])
def test_a_scene_fits_any_number_of_lives(name, lives):
    frames = [scene.drawing(name, gone, lives) for gone in range(lives)]
    frames += [scene.drawing(name, lives, lives, outcome) for outcome in ("won", "lost")]
    assert len(set(map(tuple, frames))) == min(lives, 6) + 2
    assert {width_of(line) for frame in frames for line in frame} == {scene.WIDTH}


def test_an_unknown_scene_falls_back():
    assert scene.known_scene("volcano") == scene.known_scene(None) == "snowman"
