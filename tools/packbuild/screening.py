"""Whether a word is unfit for a primary school, by the public lists and our own."""

import json
import re
from functools import cache

from packbuild.blocklist import inflections, is_allowed, is_blocked
from packbuild.sources import CUSS, NAUGHTY_WORDS, PROFANE_WORDS, files


def is_unfit(word: str, code: str) -> bool:
    word = word.lower()
    return is_blocked(word, code) or (word in _listed(code) and not is_allowed(word, code))


@cache
def _listed(code: str) -> set[str]:
    locale = "no" if code in ("nb", "nn") else code
    words: list[str] = json.loads(files(NAUGHTY_WORDS).get(f"{locale}.json", b"[]"))
    cuss = files(CUSS).get("index.js" if code == "en" else f"{code}.js", b"").decode()
    # A rating of 0 marks a word that is seldom meant rudely, such as "banana".
    words += re.findall(r"(?m)^  '?(.+?)'?: [12],?$", cuss)
    if code == "en":
        words += json.loads(files(PROFANE_WORDS)["words.json"])
    return {form for word in words if word for form in inflections(word.lower(), code)}
