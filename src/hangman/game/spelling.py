"""Setting a written try against its word. Here, unlike in a round, every mark and space counts."""

from collections.abc import Callable
from operator import eq
from typing import Literal, NamedTuple

from hangman.game.tiles import Tiles, split_tiles

Kind = Literal["right", "missing", "extra", "changed", "swapped"]
# Keyboards differ over apostrophes and hyphens, and a sentence's punctuation is no spelling.
ALIKE = str.maketrans("’‘ʼ`´‐‑–—", "'''''----", '.,;:!?¿¡…"“”„«»؟،。、')


class Slip(NamedTuple):
    """One column of the two, side by side. A side that has no letter there is ""."""

    wanted: str
    typed: str
    kind: Kind


def written(text: str) -> Tiles:
    return split_tiles(" ".join(text.translate(ALIKE).split()))


def compare(word: str, attempt: str, fits: Callable[[str, str], bool] = eq) -> list[Slip]:
    """The fewest slips that make `attempt` out of `word`.

    >>> [slip.kind for slip in compare("friend", "freind")]
    ['right', 'right', 'swapped', 'swapped', 'right', 'right']
    """
    wanted, typed = written(word), written(attempt)
    # For what is left of each: how many slips it takes at best, and the columns to start with.
    best: dict[tuple[int, int], tuple[int, tuple[Slip, ...]]] = {}
    for i in range(len(wanted), -1, -1):
        for j in range(len(typed), -1, -1):
            ways = [
                ((step[0].kind != "right") + best[_after(i, j, step)][0], step)
                for step in _first_steps(wanted[i : i + 2], typed[j : j + 2], fits)
            ]
            best[i, j] = min(ways, key=lambda way: way[0], default=(0, ()))
    slips: list[Slip] = []
    at = 0, 0
    while step := best[at][1]:
        slips += step
        at = _after(*at, step)
    return slips


def _first_steps(
    wanted: Tiles, typed: Tiles, fits: Callable[[str, str], bool]
) -> list[tuple[Slip, ...]]:
    """The likeliest first, since it wins a tie."""
    steps: list[tuple[Slip, ...]] = []
    if wanted and typed and fits(wanted[0], typed[0]):
        return [(Slip(wanted[0], typed[0], "right"),)]
    if len(wanted) == len(typed) == 2 and all(map(fits, wanted, typed[::-1])):
        steps.append(tuple(Slip(*pair, "swapped") for pair in zip(wanted, typed, strict=True)))
    if wanted and typed:
        steps.append((Slip(wanted[0], typed[0], "changed"),))
    steps += [(Slip(tile, "", "missing"),) for tile in wanted[:1]]
    return steps + [(Slip("", tile, "extra"),) for tile in typed[:1]]


def _after(i: int, j: int, step: tuple[Slip, ...]) -> tuple[int, int]:
    return i + sum(bool(it.wanted) for it in step), j + sum(bool(it.typed) for it in step)
