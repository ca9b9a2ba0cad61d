"""A tile is what a reader sees as one letter: a base with its marks, however it was encoded."""

from unicodedata import category, normalize

Tiles = tuple[str, ...]


def split_tiles(text: str) -> Tiles:
    text = normalize("NFC", text)
    if text.isascii() or all(category(character)[0] in "LNPZ" for character in text):
        return tuple(text)
    import regex  # Slow to import, and only marks and emoji need it.

    # \X alone would weld an Indic conjunct into one tile, and its second consonant would miss.
    return tuple(regex.findall(r"\p{L}[\p{M}\u200c\u200d]*|\X", text))


def letter_tiles(text: str) -> list[str]:
    return [tile for tile in split_tiles(text) if is_letter(tile[0])]


def is_letter(character: str) -> bool:
    # Modifier letters, such as the Ukrainian apostrophe, are on no keyboard of ours.
    return category(character) in ("Lu", "Ll", "Lt", "Lo")
