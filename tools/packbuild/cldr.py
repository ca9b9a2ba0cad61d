"""Names of emoji and of countries, as CLDR gives them."""

import json
from functools import cache
from unicodedata import normalize

from packbuild.sources import ANNOTATIONS, LOCALE_NAMES, files

LOCALES = {"nb": "no"}  # CLDR files Bokmål under Norwegian.
PARENTS = {"nn": "nb"}  # Nynorsk lists only the emoji names that it does not inherit.


@cache
def emoji_names(code: str) -> dict[str, str]:
    data = files(ANNOTATIONS).get(f"annotations/{LOCALES.get(code, code)}/annotations.json")
    rows = json.loads(data)["annotations"].get("annotations", {}) if data else {}
    names = {emoji: normalize("NFC", row["tts"][0]) for emoji, row in rows.items() if "tts" in row}
    return emoji_names(PARENTS[code]) | names if code in PARENTS else names


@cache
def country_names(code: str) -> dict[str, str]:
    locale = LOCALES.get(code, code)
    data = files(LOCALE_NAMES).get(f"main/{locale}/territories.json")
    rows = json.loads(data)["main"][locale]["localeDisplayNames"]["territories"] if data else {}
    return {territory: normalize("NFC", name) for territory, name in rows.items()}
