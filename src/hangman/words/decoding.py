"""From bytes to text: the byte-order mark, then UTF-8, then the language's code page."""

import codecs
import re
from collections import Counter
from itertools import pairwise

from hangman.words.languages import find_language, known_languages, own_language
from hangman.words.packs import pack_ids, read_pack
from hangman.words.reading import Reading

MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # Before UTF-16's, which it starts with.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
CONTROLS = re.compile("[\x00-\x08\x0e-\x19]")
SAMPLE = 8192
WESTERN, OLD_MAC = "cp1252", "mac-roman"


def decode(data: bytes, reading: Reading) -> str:
    encoding = reading.options.encoding or _detect(data, reading)
    try:
        text = data.decode(encoding, "replace")
    except (LookupError, ValueError):
        raise reading.refusal(
            "{name} cannot be read as {page!r}: try utf-8 or cp1252.", page=encoding
        ) from None
    sample = text[:SAMPLE]
    if len(CONTROLS.findall(sample)) > len(sample) / 40:
        raise reading.refusal("{name} cannot be read: it is binary, not text or a spreadsheet.")
    return text.lstrip("\ufeff").rstrip("\x1a")


def _detect(data: bytes, reading: Reading) -> str:
    for mark in MARKS:
        if data.startswith(mark):
            return MARKS[mark]
    encoding = _unmarked(data, reading)
    if encoding != "utf-8":
        reading.note(
            "Read as {page}. If letters look wrong, give {encoding} or {lang}.", page=encoding
        )
    return encoding


def _unmarked(data: bytes, reading: Reading) -> str:
    # In an alphabet's UTF-16, every other byte is the small number of its Unicode block.
    for encoding, high in (("utf-16-le", data[1:SAMPLE:2]), ("utf-16-be", data[:SAMPLE:2])):
        if len(high) > 1 and sum(byte < 7 for byte in high) > 0.8 * len(high):
            return encoding
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    # A code page's letters are almost never valid UTF-8, so a few bad bytes are just damage.
    if not damaged or len(text) - len(text.encode("ascii", "ignore")) > 3 * damaged:
        return "utf-8"
    if declared := re.match(rb"""(?i)<\?xml[^>]*encoding=["'](?!utf)([\w-]+)""", data):
        return declared[1].decode()
    if reading.options.language:
        return find_language(reading.options.language).code_page or WESTERN
    words = [word for word in data[: 8 * SAMPLE].split() if not word.isascii()]
    return _likeliest_code_page(b" ".join(words)[:2000])


def _likeliest_code_page(sample: bytes) -> str:
    """The one whose reading has the most letter pairs of some language's built-in words."""
    own = own_language()
    usual = own.code_page if own.code_page and "a" in own.alphabet.keys else WESTERN
    scores = [(1, usual)]
    for code, language in known_languages().items():
        words = " ".join(entry.word for pack in pack_ids(code) for entry in read_pack(pack)[:500])
        known, its_page = Counter(pairwise(words.lower())), language.code_page or "ascii"
        for page in (WESTERN, OLD_MAC) if its_page == WESTERN else (its_page,):
            pairs = pairwise(f" {sample.decode(page, 'replace').lower()} ")
            score = sum(known[pair].bit_length() for pair in pairs if max(pair) > "\x7f")
            # A few accents show little, so the player's own code page has a head start.
            scores.append((3 * score + 12 if page == usual else 2 * score, page))
    return max(scores)[1]
