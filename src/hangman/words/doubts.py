"""The one check after every reader: what does not look like its neighbours."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import name

from hangman.text import Message, Text, _
from hangman.words.entry import Entry

MARKUP = re.compile(
    r'[{}<>\[\]|*=@\\]|""|__|::|://|&#?\w+;|\w#\w|^\d+[a-z]{4}| / | [-–—] '
    r"|^[^ /]+/[^ /]+/|(?:・[^・]+){3}"
)
TAGS = r"n|v|vt|vi|adj|adv|prep|conj|pron|noun|verb|adjective|adverb|[명동형부名動动形副]"
PART_OF_SPEECH = re.compile(rf" ?[(（\[](?:{TAGS})\.?[)）\]]$")
OTHER_TAG = re.compile(rf" \((?:[mf]|m/f|pl|\w{{1,5}}\.)\)$| (?:{TAGS})\.(?!\s\w)")
PRONUNCIATION = re.compile(r"\[[^\[\]]+\]|/[^/]+/|[^\sˈˌː]*[ˈˌː]\S*")
# What stands between a word and its meaning in a dictionary: grammar, kana, pinyin or IPA.
ASIDE = re.compile(
    rf"\(?(?:{TAGS})\.?\)?|[ぁ-ゖー]+|.{{0,30}}[ǎǐǒǔěāēīōū].{{0,30}}|{PRONUNCIATION.pattern}"
)
HAN = {"HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC", "HANGUL", "HALFWIDTH"}


class Doubt(NamedTuple):
    line: int
    text: str
    reason: Text

    @property
    def message(self) -> Message:
        return _("Check line {line} ({reason}): {text}", **self._asdict())


def find_doubts(entries: Sequence[Entry], lines: Sequence[int]) -> list[Doubt]:
    single = sum(" " not in it.word for it in entries) / len(entries)
    terse = sum(it.word.count(" ") < 2 for it in entries) / len(entries)
    clued = [it.word for it in entries if it.clue]
    bare = len(entries) - len(clued)
    few_are_bare = bare < len(clued) and bare <= max(3, len(entries) / 5)
    longest_clued = max(word.count(" ") for word in clued) if len(clued) > 1 else None
    in_turns = bare > 5 and all(
        it.word.count(" ") > 1 if at % 2 else " " not in it.word for at, it in enumerate(entries)
    )

    def reason(word: str, clue: str | None) -> Message | None:
        if not (word.isalpha() and word.isascii()):
            if MARKUP.search(word) or OTHER_TAG.search(word):
                return _("markup or a tag in the word")
            if _mixes_scripts(word):
                return _("two scripts in one word")
            is_clause = single >= 0.75 and re.search("[,;:] .* | .* .*[!?]$", word)
            stands_out = terse >= 0.5 and single >= (0.9 if clue else 0.4)
            if is_clause or (stands_out and _is_sentence(word)) or (in_turns and " " in word):
                return _("a sentence among single words")
        is_longer = longest_clued is not None and word.count(" ") > longest_clued
        if not clue and (few_are_bare or is_longer):
            return _("no clue, unlike the others")
        if clue and PRONUNCIATION.fullmatch(clue):
            return _("the clue is only a pronunciation")
        return None

    found = zip(lines, entries, strict=True)
    return [Doubt(at, it.word, why) for at, it in found if (why := reason(it.word, it.clue))]


def _is_sentence(text: str) -> bool:
    words = text.split()
    is_name = 2 * sum(word[0].isupper() for word in words) >= len(words)
    return len(words) >= (4 if text.endswith(".") else 5) and not is_name


def _mixes_scripts(word: str) -> bool:
    scripts = set(map(script_of, word)) - {""}
    if scripts == {"LATIN", "CJK"}:  # As in Tシャツ and 卡拉OK.
        return bool(re.search("[a-z]{2}", word))
    return len(scripts) > 1


@lru_cache(maxsize=4096)
def script_of(character: str) -> str:
    script = name(character, "").partition(" ")[0] if character.isalpha() else ""
    if script in ("MODIFIER", "FULLWIDTH", "MASCULINE", "FEMININE"):
        return ""
    return "CJK" if script in HAN else script
