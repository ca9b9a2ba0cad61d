"""Text for Tk on X11, which draws characters left to right as they come, and joins none."""

import re
import sys
from unicodedata import normalize

from hangman.text import Text

# Indic vowel signs that are stored after their consonant and written before it.
LEFT_SIGN = "([\u0900-\u0dff][\u093c\u09bc\u0a3c]?)([िিেৈਿિେெேைെേൈ])"
# Colour emoji crash some builds of X11's font library, and are empty boxes on others.
EMOJI = "[\u2600-\u27bf\u2b00-\u2bff\ufe0f\U0001f000-\U0001faff]"
NEEDS_HELP = sys.platform not in ("win32", "darwin")


def has_right_to_left(text: str) -> bool:
    return any("\u0590" <= character <= "\u08ff" for character in text)


def drawable(message: Text) -> str:
    """The text in the order and shapes in which it has to be drawn. Wrap it into lines first."""
    text = str(message)
    if text.isascii() or not NEEDS_HELP:
        return text
    text = re.sub(EMOJI, "", text)
    if re.search(LEFT_SIGN, normalize("NFD", text)):
        text = re.sub(LEFT_SIGN, r"\2\1", normalize("NFD", text))
    if len(text) > 1 and has_right_to_left(text):
        from arabic_reshaper import reshape
        from bidi import get_display

        return "\n".join(str(get_display(reshape(line))) for line in text.split("\n"))
    return text
