"""The project's own lists of blocked and allowed words. The tests use them too, offline."""

import re
from fnmatch import translate
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent.parent / "data"


def is_blocked(word: str, code: str) -> bool:
    return is_listed(word, "blocked.txt", code) and not is_allowed(word, code)


def is_listed(word: str, name: str, code: str) -> bool:
    words, stems = _listed(name, code)
    return word in words or bool(stems.match(word))


def is_allowed(word: str, code: str) -> bool:
    return word in _allowed(code)


def inflections(word: str, code: str) -> set[str]:
    """`word` and, in English, its regular forms. Forms that do not exist do no harm."""
    if code != "en":
        return {word}
    if word.endswith("e"):
        return {word, f"{word}s", f"{word}d", f"{word[:-1]}ing"}
    if re.search("[^aeiou]y$", word):
        return {
            word,
            f"{word}ing",
            *(word[:-1] + end for end in ("ies", "ied", "ier", "iest", "ily")),
        }
    # One short syllable doubles its consonant: "spic" must not take "spiced" with it.
    stem = word + word[-1] if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word) else word
    plural = "es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s"
    return {word, word + plural, f"{stem}ed", f"{stem}ing"}


@cache
def _listed(name: str, code: str) -> tuple[set[str], re.Pattern[str]]:
    entries = read_list(name, code)
    words = {form for entry in entries if "*" not in entry for form in inflections(entry, code)}
    return words, re.compile(
        "|".join(translate(entry) for entry in entries if "*" in entry) or "(?!)"
    )


@cache
def _allowed(code: str) -> set[str]:
    return {form for entry in read_list("allowed.txt", code) for form in inflections(entry, code)}


@cache
def read_list(name: str, code: str) -> list[str]:
    """The entries under `[code]` in a file of `tools/data`."""
    entries, section = [], ""
    for line in (DATA / name).read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            section = line.strip("[]")
        elif section == code and not line.startswith("#"):
            entries += [entry.replace("_", " ") for entry in line.split()]
    return entries
