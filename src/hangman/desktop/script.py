"""Text for Tk on X11, which draws characters left to right as they come, and joins none."""

import re
import sys
from unicodedata import normalize

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
# Indic vowel signs that are stored after their consonant and written before it.
LEFT_SIGN = re.compile("([\u0900-\u0dff][\u093c\u09bc\u0a3c]?)([िিেৈਿિେெேைെേൈ])")
# Colour emoji crash some builds of X11's font library, and are empty boxes on others.
EMOJI = re.compile("[\u2600-\u27bf\u2b00-\u2bff\ufe0f\U0001f000-\U0001faff]")
NEEDS_HELP = sys.platform not in ("win32", "darwin")


def drawable(text: str) -> str:
    """`text` in the order and shapes in which it has to be drawn. Wrap it into lines first."""
    if text.isascii() or not NEEDS_HELP:
        return text
    text = EMOJI.sub("", text)
    if LEFT_SIGN.search(normalize("NFD", text)):
        text = LEFT_SIGN.sub(r"\2\1", normalize("NFD", text))
    if len(text) > 1 and RIGHT_TO_LEFT.search(text):
        from arabic_reshaper import reshape
        from bidi import get_display

        lines = [str(get_display(reshape(line))) for line in text.split("\n")]
        return "\n".join(lines)
    return text
