"""A tile is what a reader sees as one letter: a base with its marks, however it was encoded."""

from unicodedata import category, normalize

Tiles = tuple[str, ...]
JOINERS = "\u200c\u200d"
SKIN_TONES = range(0x1F3FB, 0x1F400)
FLAG_HALVES, FLAG_TAGS = range(0x1F1E6, 0x1F200), range(0xE0020, 0xE0080)


def split_tiles(text: str) -> Tiles:
    text = normalize("NFC", text)
    if text.isascii() or all(category(character)[0] in "LNPZ" for character in text):
        return tuple(text)
    tiles: list[str] = []
    for character in text:
        if tiles and _belongs_to(tiles[-1], character):
            tiles[-1] += character
        else:
            tiles.append(character)
    return tuple(tiles)


def _belongs_to(tile: str, character: str) -> bool:
    """Unicode's clusters would weld an Indic conjunct, and its second consonant would miss."""
    is_control = category(tile[0]) in ("Cc", "Cf", "Zl", "Zp") and tile[0] not in JOINERS
    if is_control:
        return tile + character == "\r\n"
    if category(character)[0] == "M" or character in JOINERS:
        return True
    if category(tile[0])[0] == "L":
        return False
    is_flag = len(tile) == 1 and ord(tile) in FLAG_HALVES and ord(character) in FLAG_HALVES
    is_joined = tile[-1] == "\u200d" and _is_emoji(tile[0]) and _is_emoji(character)
    return is_flag or is_joined or ord(character) in SKIN_TONES or ord(character) in FLAG_TAGS


def _is_emoji(character: str) -> bool:
    return "\u2190" <= character <= "\u2bff" or "\U0001f000" <= character <= "\U0001faff"


def letter_tiles(text: str) -> list[str]:
    return [tile for tile in split_tiles(text) if is_letter(tile[0])]


def is_letter(character: str) -> bool:
    # Modifier letters, such as the Ukrainian apostrophe, are on no keyboard of ours.
    return category(character) in ("Lu", "Ll", "Lt", "Lo")
