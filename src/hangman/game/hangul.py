"""A Korean tile is a syllable, which is typed as two to five letters."""

from unicodedata import lookup, name, normalize

# These vowels and finals have no key of their own.
COMPOUNDS = {
    "ㅘ": "ㅗㅏ", "ㅙ": "ㅗㅐ", "ㅚ": "ㅗㅣ", "ㅝ": "ㅜㅓ", "ㅞ": "ㅜㅔ", "ㅟ": "ㅜㅣ",
    "ㅢ": "ㅡㅣ", "ㄳ": "ㄱㅅ", "ㄵ": "ㄴㅈ", "ㄶ": "ㄴㅎ", "ㄺ": "ㄹㄱ", "ㄻ": "ㄹㅁ",
    "ㄼ": "ㄹㅂ", "ㄽ": "ㄹㅅ", "ㄾ": "ㄹㅌ", "ㄿ": "ㄹㅍ", "ㅀ": "ㄹㅎ", "ㅄ": "ㅂㅅ",
}  # fmt: skip


def is_hangul(tile: str) -> bool:
    return "가" <= tile[:1] <= "힣" or "ㄱ" <= tile[:1] <= "ㅣ"


def jamo_of(tile: str) -> str:
    """The letters that type `tile`.

    >>> jamo_of("한"), jamo_of("닭")
    ('ㅎㅏㄴ', 'ㄷㅏㄹㄱ')
    """
    # Unicode has a letter once for each place in a syllable, and once as it stands on a key.
    parts = [lookup(f"HANGUL LETTER {name(it).split()[-1]}") for it in normalize("NFD", tile[0])]
    return "".join(COMPOUNDS.get(part, part) for part in parts)
