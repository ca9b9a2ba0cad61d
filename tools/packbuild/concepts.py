"""What the packs name in every language: the chosen emoji and countries."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from packbuild.cldr import country_names, emoji_names

DATA = Path(__file__).parent.parent / "data"
COUNTRIES = "countries"


class Concept(NamedTuple):
    topic: str
    keys: tuple[str, ...]  # One territory code, or one emoji, or two whose names share the word.
    gloss: str
    description: str
    picture: str

    def name_in(self, code: str) -> str:
        """The concept's name in a language, or "" if CLDR has none."""
        names = country_names(code) if self.topic == COUNTRIES else emoji_names(code)
        if len(self.keys) == 1:
            return names.get(self.keys[0], "")
        first, second = (names.get(key, "").split() for key in self.keys)
        shared = [word for word in first if word in second]
        return shared[0] if len(shared) == 1 else ""


@cache
def concepts() -> tuple[Concept, ...]:
    return (*_emoji(), *_countries())


def _emoji() -> Iterator[Concept]:
    by_name = {name: emoji for emoji, name in emoji_names("en").items()}
    topic = ""
    for row in _rows("emoji.tsv"):
        names, gloss, description = (*row, "", "")[:3]
        if names.startswith("["):
            topic = names.strip("[]")
        else:
            keys = tuple(by_name[name] for name in names.split("&"))
            yield Concept(topic, keys, gloss or names, description, keys[0])


def _countries() -> Iterator[Concept]:
    for code, description in _rows("countries.tsv"):
        flag = "".join(chr(0x1F1E6 + ord(letter) - ord("A")) for letter in code)
        name = country_names("en")[code].replace("&", "and")
        yield Concept(COUNTRIES, (code,), name, description, flag)


def _rows(name: str) -> list[list[str]]:
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]
