"""How well known words are: `data/familiar/LANGUAGE.tsv.gz`. They are known, but never dealt."""

import gzip
from functools import cache

from hangman.words.languages import DATA

FAMILIAR = DATA / "familiar"


@cache
def familiar_words(language: str) -> dict[str, tuple[float, str]]:
    """Each word's frequency on the Zipf scale, and its kind: thing, stem, name or form."""
    path = FAMILIAR / f"{language}.tsv.gz"
    lines = gzip.decompress(path.read_bytes()).decode().splitlines() if path.exists() else []
    table: dict[str, tuple[float, str]] = {}
    for zipf, kind, words in (line.split("\t") for line in lines if not line.startswith("#")):
        table |= dict.fromkeys(words.split(), (float(zipf), kind))
    return table
