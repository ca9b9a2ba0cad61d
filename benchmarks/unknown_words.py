"""How often the solver, knowing W, wins on words that W lacks."""

import argparse
import math
import random
from pathlib import Path
from string import ascii_lowercase

from corpus import plain_words, read_w

from hangman.game.alphabet import Alphabet
from hangman.solver.player import LIVES, Solver

SCOWL = Path("/usr/share/dict/scowl")


def unknown_words(known: list[str]) -> list[str]:
    """The plain words of SCOWL's levels 55 to 70 that are not `known`."""
    words = {
        word
        for spelling in ("english", "american")
        for level in (55, 60, 70)
        for word in plain_words(SCOWL / f"{spelling}-words.{level}", "scowl")
    }
    return sorted(words.difference(known))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=2000, help="how many words to play")
    parser.add_argument("--all", action="store_true", help="play every word")
    options = parser.parse_args()

    known = read_w()
    unknown = unknown_words(known)
    random.Random(0).shuffle(unknown)
    secrets = unknown if options.all else unknown[: options.sample]

    games = Solver(known, Alphabet(ascii_lowercase)).play_all(secrets)
    rate = sum(game.misses < LIVES for game in games) / len(secrets)
    error = math.sqrt(rate * (1 - rate) / len(secrets))
    print(f"Won {rate:.1%} ± {error:.1%} of {len(secrets):,} unknown words (of {len(unknown):,}).")


if __name__ == "__main__":
    main()
