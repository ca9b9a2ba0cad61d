"""What the packs name in every language: the chosen emoji and countries."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from hangman.words.languages import known_languages
from packbuild.blocklist import DATA
from packbuild.cldr import country_names, emoji_names
from packbuild.kana import in_kana

COUNTRIES = "countries"


class Concept(NamedTuple):
    topic: str
    keys: tuple[str, ...]  # One territory code, or one emoji, or two whose names share the word.
    gloss: str
    description: str
    picture: str
    only_in: str = ""  # The one language whose packs have it, if not all.

    def name_in(self, code: str) -> str:
        """The concept's name in a language, or "" if CLDR has none."""
        if row := renamed(code).get(self.picture):
            return row[0]
        return in_kana(self._in_cldr(code)) if code == "ja" else self._in_cldr(code)

    def _in_cldr(self, code: str) -> str:
        names = country_names(code) if self.topic == COUNTRIES else emoji_names(code)
        if len(self.keys) == 1:
            return names.get(self.keys[0], "")
        first, second = (names.get(key, "").split() for key in self.keys)
        shared = [word for word in first if word in second]
        return shared[0] if len(shared) == 1 else ""


@cache
def concepts() -> tuple[Concept, ...]:
    return (*_emoji(), *_countries())


@cache
def renamed(code: str) -> dict[str, list[str]]:
    """By picture: our own name for it, and perhaps a topic and a gloss."""
    rows, section = {}, ""
    for first, *rest in _rows("renamed.tsv"):
        if first.startswith("["):
            section = first.strip("[]")
        elif section == code:
            rows[first] = rest
    return rows


@cache
def extras() -> tuple[Concept, ...]:
    return tuple(
        Concept(row[1], (picture,), row[2], "", picture, only_in=code)
        for code in known_languages()
        for picture, row in renamed(code).items()
        if len(row) > 1
    )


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
