"""The built-in packs: `data/packs/LANGUAGE/TOPIC.tsv`, with a word and its clue on each line."""

from hangman.words.entry import Entry
from hangman.words.languages import DATA


def read_pack(pack: str) -> list[Entry]:
    lines = (DATA / "packs" / f"{pack}.tsv").read_text(encoding="utf-8").splitlines()
    return [Entry(*line.split("\t")) for line in lines]
