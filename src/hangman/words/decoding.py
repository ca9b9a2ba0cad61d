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
WESTERN = "cp1252"


def decode(data: bytes, reading: Reading) -> str:
    encoding = reading.options.encoding or _detect(data, reading)
    try:
        text = data.decode(encoding, "replace")
    except (LookupError, ValueError):
        raise reading.refusal(f"cannot be read as {encoding!r}: try utf-8 or cp1252") from None
    sample = text[:SAMPLE]
    if len(CONTROLS.findall(sample)) > len(sample) / 40:
        raise reading.refusal("cannot be read: it is binary, not text or a spreadsheet")
    return text.lstrip("\ufeff").rstrip("\x1a")


def _detect(data: bytes, reading: Reading) -> str:
    for mark in MARKS:
        if data.startswith(mark):
            return MARKS[mark]
    encoding = _unmarked_utf16(data[:SAMPLE])
    if encoding is None:
        text = data.decode("utf-8", "replace")
        damaged = text.count("\ufffd") - data.count("\ufffd".encode())
        # A code page's letters are almost never valid UTF-8, so a few bad bytes are just damage.
        if not damaged or len(text) - len(text.encode("ascii", "ignore")) > 3 * damaged:
            return "utf-8"
        encoding = _code_page(data, reading)
    reading.note(f"Read as {encoding}. If letters look wrong, give --encoding or --lang.")
    return encoding


def _unmarked_utf16(sample: bytes) -> str | None:
    # In an alphabet's UTF-16, every other byte is the small number of its Unicode block.
    for encoding, high in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        if len(high) > 1 and sum(byte < 7 for byte in high) > 0.8 * len(high):
            return encoding
    return None


def _code_page(data: bytes, reading: Reading) -> str:
    declared = re.match(rb"""<\?xml[^>]*encoding=["'](?!utf)([\w-]+)""", data, re.IGNORECASE)
    if declared:
        return declared[1].decode()
    if reading.options.language:
        return find_language(reading.options.language).code_page or WESTERN
    runs = re.findall(rb"[\x80-\xff]+", data[: 8 * SAMPLE])
    if sum(map(len, runs)) > 2.5 * len(runs):  # Whole words beyond ASCII: not the Latin script.
        return _likeliest_code_page(b" ".join(runs[:200]))
    own = own_language()
    return own.code_page if own.code_page and "a" in own.alphabet.keys else WESTERN


def _likeliest_code_page(sample: bytes) -> str:
    """The one whose reading has the most letter pairs of some language's built-in words."""
    scores: Counter[str] = Counter({WESTERN: 0})
    for code, language in known_languages().items():
        if language.code_page and "a" not in language.alphabet.keys:
            words = " ".join(entry.word for pack in pack_ids(code) for entry in read_pack(pack))
            usual = Counter(pairwise(words))
            pairs = pairwise(f" {sample.decode(language.code_page, 'replace').lower()} ")
            score = sum(usual[pair].bit_length() for pair in pairs)
            scores[language.code_page] = max(scores[language.code_page], score)
    return max(scores, key=lambda code_page: scores[code_page])
