"""From bytes to text."""

import re

from hangman.text import _
from hangman.words.languages import find_language, known_languages
from hangman.words.reading import Reading

PLAIN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")  # These leave no doubt.
# Besides each language's own. Rarer ones would only be mistaken for these in a short list.
OTHER_PAGES = ("gb18030", "big5hkscs", "cp874", "euc_jis_2004", "koi8-r", "mac-roman")
HARMLESS = bytes.maketrans(b"\x1a\x1b", b"  ")  # DOS's end mark and a colour code are not binary.
CONTROLS = re.compile("[\x00-\x08\x0e-\x19]")
BINARY = _("{name} cannot be read: it is binary, not text or a spreadsheet.")


def decode(data: bytes, reading: Reading) -> str:
    encoding = reading.options.encoding or _encoding(data, reading)
    try:
        text = data.decode(encoding, "replace")
    except (LookupError, ValueError):
        raise reading.refusal(
            "{name} cannot be read as {page!r}: try utf-8 or cp1252.", page=encoding
        ) from None
    if len(CONTROLS.findall(sample := text[:8192])) > len(sample) / 40:
        raise reading.refusal(BINARY)
    return text.lstrip("\ufeff").rstrip("\x1a")


def _encoding(data: bytes, reading: Reading) -> str:
    import chardet

    own = reading.options.language and find_language(reading.options.language).code_page
    pages = [own] if own else [*OTHER_PAGES, *(it.code_page for it in known_languages().values())]
    page = chardet.detect(
        data.translate(HARMLESS),
        max_bytes=len(data) + 1,
        compat_names=False,
        include_encodings=[*PLAIN, "utf-16-le", "utf-16-be", *filter(None, pages)],
        no_match_encoding=own or "cp1252",
    )["encoding"]
    if not page:
        raise reading.refusal(BINARY)
    if page not in PLAIN:
        reading.note("Read as {page}. If letters look wrong, give {encoding} or {lang}.", page=page)
    return page
