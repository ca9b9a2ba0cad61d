"""The words of a file, as the word-file game plays them."""

from os import PathLike
from pathlib import Path

from hangman.game.errors import WordListError
from hangman.game.keeper import MAX_LETTERS
from hangman.game.tiles import is_letter, split_tiles
from hangman.words.entry import tidy


def extract_words(file_name: str | PathLike[str]) -> list[str]:
    """Every word of the file in order, with repeats, less the punctuation at each word's ends."""
    try:
        data = Path(file_name).expanduser().read_bytes()
    except FileNotFoundError:
        raise WordListError(f"{file_name} was not found: check its name and folder.") from None
    except (OSError, ValueError) as error:
        raise WordListError(f"{file_name} cannot be read: {error}.") from None
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    if "\0" in text:
        raise WordListError(f"{file_name} cannot be read: it is not a text file.")
    if not text.strip():
        raise WordListError(f"{file_name} is empty: put some words in it.")
    words = [word for word in map(_trim, tidy(text).split()) if any(map(is_letter, word))]
    if not words:
        raise WordListError(f"{file_name} has no words in it: a word needs a letter.")
    if any(sum(map(is_letter, word)) > MAX_LETTERS for word in words):
        raise WordListError(f"{file_name} has a word of over {MAX_LETTERS} letters: remove it.")
    return words


def _trim(word: str) -> str:
    if word.isalnum():
        return word
    tiles = split_tiles(word)
    kept = [place for place, tile in enumerate(tiles) if tile[0].isalnum()]
    return "".join(tiles[kept[0] : kept[-1] + 1]) if kept else ""
