"""A Korean tile is a syllable, which is typed as two to five letters."""

from unicodedata import lookup, name, normalize

# Syllables, and the three ways in which Unicode writes a letter alone.
RANGES = ("가힣", "ㄱㅣ", "\u1100\u1112", "\u1161\u1175", "\u11a8\u11c2", "\uffa1\uffdc")
# These vowels and finals have no key of their own.
COMPOUNDS = {
    "ㅘ": "ㅗㅏ", "ㅙ": "ㅗㅐ", "ㅚ": "ㅗㅣ", "ㅝ": "ㅜㅓ", "ㅞ": "ㅜㅔ", "ㅟ": "ㅜㅣ",
    "ㅢ": "ㅡㅣ", "ㄳ": "ㄱㅅ", "ㄵ": "ㄴㅈ", "ㄶ": "ㄴㅎ", "ㄺ": "ㄹㄱ", "ㄻ": "ㄹㅁ",
    "ㄼ": "ㄹㅂ", "ㄽ": "ㄹㅅ", "ㄾ": "ㄹㅌ", "ㄿ": "ㄹㅍ", "ㅀ": "ㄹㅎ", "ㅄ": "ㅂㅅ",
}  # fmt: skip


def is_hangul(tile: str) -> bool:
    return not tile.isascii() and any(ends[0] <= tile[0] <= ends[1] for ends in RANGES)


def jamo_of(tile: str) -> str:
    """The letters that type `tile`.

    >>> jamo_of("한"), jamo_of("닭")
    ('ㅎㅏㄴ', 'ㄷㅏㄹㄱ')
    """
    # Unicode has a letter once for each place in a syllable, and once as it stands on a key.
    parts = [lookup(f"HANGUL LETTER {name(it).split()[-1]}") for it in normalize("NFD", tile[0])]
    return "".join(COMPOUNDS.get(part, part) for part in parts)
