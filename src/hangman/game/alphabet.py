"""Which key reveals which tile."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple
from unicodedata import normalize

from hangman.game.hangul import is_hangul, jamo_of
from hangman.game.tiles import is_letter, split_tiles

FINAL_FORMS = str.maketrans("ςךםןףץ", "σכמנפצ")
HIRAGANA = {katakana: katakana - 0x60 for katakana in range(ord("ァ"), ord("ヶ") + 1)}
# Unicode gives these letters no base, but readers do.
PLAIN_FORMS = str.maketrans("ıłøđðħŧ", "iloddht") | {0xDF: "ss", 0xE6: "ae", 0x153: "oe"}


class Alphabet(NamedTuple):
    """A language's letters. The pairs are written like `"ıI iİ"`."""

    keys: str = ""  # Small letters in order. A marked letter listed here is a key of its own.
    capitals: str = ""  # Pairs of small and capital, where the language has its own rule.
    variants: str = ""  # Pairs of another way to write a letter, and that letter.
    right_to_left: bool = False

    def key_of(self, tile: str) -> str:
        """The key that reveals `tile`, or "" for a tile that starts revealed."""
        return _spell(self, tile)[:1]

    def letters_of(self, text: str) -> str:
        """`text` as whole-word guesses are compared: by its letters alone."""
        return "".join(_spell(self, tile) for tile in split_tiles(text))

    def keyboard(self, words: Iterable[str]) -> tuple[str, ...]:
        """The keys that win all of `words`. Pass the whole list, or the keys give clues."""
        needed = {self.key_of(tile) for tile in set(split_tiles(" ".join(words)))}
        return (*self.keys, *sorted(needed - {"", *self.keys}))

    def capital(self, key: str) -> str:
        """The label on a key. It is always one letter: ß does not become SS."""
        capital = key.translate(_pairs(self.capitals)).title()
        return capital if len(capital) == 1 and self.key_of(capital) == key else key

    def with_base_letters(self) -> "Alphabet":
        """The alphabet in which a base letter reveals all its marked forms."""
        keys = "".join(key for key in self.keys if ANY_LANGUAGE.key_of(key) == key)
        return self._replace(keys=keys)

    def small(self, text: str) -> str:
        lowered = text.translate(_pairs(self.capitals[::-1])).lower()
        return lowered.translate(FINAL_FORMS | HIRAGANA).translate(_pairs(self.variants))


ANY_LANGUAGE = Alphabet()


def lookup(
    word: Sequence[str], character: str, alphabet: Alphabet = ANY_LANGUAGE
) -> list[int] | Literal[False]:
    """The indices of the tiles of `word` that `character` reveals, or False if there are none.

    >>> lookup("Apple", "p"), lookup("Apple", "z")
    ([1, 2], False)
    """
    tiles = split_tiles(word) if isinstance(word, str) else word
    key = alphabet.key_of(character) or character
    places = [place for place, tile in enumerate(tiles) if (alphabet.key_of(tile) or tile) == key]
    return places or False


@lru_cache(maxsize=8192)
def _spell(alphabet: Alphabet, tile: str) -> str:
    """One tile in the alphabet's own letters: É is "e" in French, and œ is "oe"."""
    if not tile or not is_letter(tile[0]):
        return ""
    if is_hangul(tile):
        return jamo_of(tile)
    marked = normalize("NFD", alphabet.small(normalize("NFC", tile)))
    # Vietnamese ệ fits both e and ê. The key with more of its marks is the one.
    fitting = [
        (len(parts), key)
        for key in alphabet.keys
        if (parts := normalize("NFD", key))[0] == marked[0] and set(parts) <= set(marked)
    ]
    if fitting:
        return max(fitting)[1]
    letters = normalize("NFC", "".join(filter(is_letter, normalize("NFKD", tile))))
    small = alphabet.small(letters)
    return "".join(key if key in alphabet.keys else key.translate(PLAIN_FORMS) for key in small)


def _pairs(pairs: str) -> dict[int, int]:
    return {ord(pair[0]): ord(pair[1]) for pair in pairs.split()}
