"""The commonest words of a language other than English, from wordfreq."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from math import log10
from typing import Any

from hangman.game.alphabet import HIRAGANA
from hangman.words.languages import find_language
from packbuild.screening import is_unfit
from packbuild.sources import GERMAN, files

MOST_WORDS = 30_000
STEM_LEAD = 10  # A person thinks of a stem sooner than of an inflection that is as common.
KANA = re.compile("[ぁ-ゖァ-ヶ][ぁ-ゖァ-ヶー]+")


def common_words(code: str) -> dict[str, tuple[float, str]]:
    """With their frequencies on the Zipf scale, and their kinds."""
    uses: Counter[str] = Counter()
    stems = set()
    for token, share in import_module("wordfreq").get_frequency_dict(code).items():
        if share > 1e-7 and not is_unfit(token, code):
            for word in _spellings(token, code):
                uses[word] += share
                if _is_stem(token if code == "ja" else word, code):
                    stems.add(word)
    fit = [word for word in uses if not is_unfit(word, code)]
    fit.sort(key=lambda word: -uses[word] * (STEM_LEAD if word in stems else 1))
    return {
        word: (9 + log10(uses[word]), "stem" if word in stems else "form")
        for word in fit[:MOST_WORDS]
    }


def _is_stem(word: str, code: str) -> bool:
    if code == "ja":
        parts = _tagger()(word)
        return len(parts) == 1 and parts[0].feature[1] != "固有名詞"  # A proper name.
    if code == "ar":  # Its article is written as part of the word.
        return not word.startswith(("ال", "وال", "بال", "لل"))
    simplemma = import_module("simplemma")
    # A German noun is known by its capital.
    lemmas = (simplemma.lemmatize(it, code) for it in (word, word.title()))
    return word in map(str.lower, lemmas) and simplemma.is_known(word, code)


def _spellings(token: str, code: str) -> Iterator[str]:
    alphabet = find_language(code).alphabet
    is_plain = len(token) > 1 and token.replace("'", "").isalpha()
    if code == "ja":
        yield from filter(KANA.fullmatch, [_in_kana(token)])
    elif is_plain and set(alphabet.letters_of(token)) <= set(alphabet.keys):
        yield from _with_sharp_s().get(token, [token]) if code == "de" else [token]


@cache
def _with_sharp_s() -> dict[str, list[str]]:
    """wordfreq writes "groß" as "gross". "Masse" and "Maße" are both words."""
    words = set(files(GERMAN)["usr/share/dict/ngerman"].decode().lower().split())
    return {
        word.casefold(): [word, *{word.casefold()} & words] for word in sorted(words) if "ß" in word
    }


def _in_kana(token: str) -> str:
    """As it is read. wordfreq cuts endings off, so a verb's stem gets its plain one back."""
    if KANA.fullmatch(token):
        return token
    parts = [it.feature for it in _tagger()(token)]
    if len(parts) == 1 and parts[0][6] not in ("*", token):
        parts = [it.feature for it in _tagger()(parts[0][6])]
    if not all(len(it) > 7 for it in parts):  # It has no reading.
        return ""
    return "".join(it[7] for it in parts).translate(HIRAGANA)


@cache
def _tagger() -> Any:
    return import_module("fugashi").GenericTagger(import_module("ipadic").MECAB_ARGS)
