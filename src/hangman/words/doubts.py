"""The one check after every reader: what does not look like its neighbours."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from hangman.text import Message, Text, _
from hangman.words.entry import DAMAGED, Entry
from hangman.words.familiar import familiar_words
from hangman.words.languages import script_of

MARKUP = re.compile(
    r'[{}<>\[\]|*=@\\]|""|__|::|://|&#?\w+;|\w#\w|[a-z][,;][a-z]|^\d+[a-z]{4}| [-–—] '
    r"|^[^ /]*/[^ /]+/|(?:・[^・]+){3}|[\u2600-\u27bf\U0001f300-\U0001faff]"
)
GARBLED = re.compile("[ÂÃÐÑ][¡-¿ŒœŠšŸŽž–—‚„†‡•…‰€™]")  # UTF-8 that was once read as cp1252.
TAGS = r"n|v|vt|vi|adj|adv|prep|conj|pron|noun|verb|adjective|adverb|[명동형부名動动形副]"
PART_OF_SPEECH = re.compile(rf" ?[(（\[](?:{TAGS})\.?[)）\]]$")
OTHER_TAG = re.compile(
    rf" \((?:[mf]|m/f|pl|\w{{1,5}}\.)\)$| (?:{TAGS})\.(?!\s\w)|\((?:{TAGS})\.?\)"
)
CODE = re.compile(r"[A-Za-z]{1,3}[\W\d_]*\d{3}|(?=.{0,5}\d)[\da-f-]{8,}")  # B1.02.003, 9f3c07ab
LABEL = re.compile(  # A part of speech, a level, a tick, a link, a file's name or a code.
    rf"(?i:\(?(?:{TAGS})\.?\)?|[abc][12]|easy|medium|hard|true|false|http\S+|\S+\.[a-z]\w\w)"
    f"|{CODE.pattern}"
)
PRONUNCIATION = re.compile(
    r"(?:(?:UK|US|[英美]) ?)?(?:\[[^\[\]]+\]|/[^/]+/)|[^\sˈˌːɪʊʌɒɐ]*[ˈˌːɪʊʌɒɐ]\S*"
)
CLAUSE = "[,;] |: .* | .* .*[!?]$"
CJK = {"CJK", "HIRAGANA", "HIRAGANA-HIRAGANA", "IDEOGRAPHIC", "HANGUL"}
CJK_PAIR = re.compile("[ぁ-鿿]+ [ぁ-鿿]+")  # Chinese and Japanese put no space in a word.
MOST_SHAPED = 500
SENTENCE = _("a sentence among single words")
MAYBE_HEADER = _("this may be a header, or a word to play")
MAYBE_CLUE = _("this may be the clue of the line above")
MAYBE_MARKUP = _("markup or a tag in the word")
MAYBE_COLUMNS = _("the columns can be read in another way")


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
    # A few brackets tell senses apart. On most words, they hold something else.
    are_tagged = sum(it.word.endswith(")") for it in entries) > max(2, 0.6 * len(entries))

    def reason(word: str, clue: str | None) -> Message | None:
        if not (word.isalpha() and word.isascii()):
            is_tagged = OTHER_TAG.search(word) or (are_tagged and word.endswith(")"))
            if is_tagged or MARKUP.search(word) or (" / " in word and not clue):
                return MAYBE_MARKUP
            if GARBLED.search(word):
                return DAMAGED
            if _mixes_scripts(word):
                return _("two scripts in one word")
            is_clause = single >= 0.75 and re.search("[,;:] .* " if clue else CLAUSE, word)
            stands_out = terse >= 0.5 and single >= (0.9 if clue else 0.4)
            if is_clause or (stands_out and _is_sentence(word)):
                return SENTENCE
        is_longer = longest_clued is not None and word.count(" ") > longest_clued
        if not clue and (few_are_bare or is_longer):
            return _("no clue, unlike the others")
        if clue and PRONUNCIATION.fullmatch(clue):
            return _("the clue is only a pronunciation")
        return None

    found = zip(lines, entries, strict=True)
    doubts = [Doubt(at, it.word, why) for at, it in found if (why := reason(it.word, it.clue))]
    if len(clued) > 3 and _are_no_clues(entries[:MOST_SHAPED]):
        doubts.append(Doubt(lines[0], f"{entries[0].word}, {entries[0].clue}", MAYBE_COLUMNS))
    if not clued and len(entries) > 3:
        named = {it.line for it in doubts}
        shapes = _odd_shapes(entries[:MOST_SHAPED], lines[:MOST_SHAPED])
        doubts += (
            Doubt(lines[at], entries[at].word, why)
            for at, why in shapes
            if lines[at] not in named or why == MAYBE_COLUMNS
        )
    return doubts


def _are_no_clues(entries: Sequence[Entry]) -> bool:
    """Whether the clues' column holds labels, the words again, counts or short answers."""
    clues = [it.clue or "" for it in entries]
    answers = {it.clue for it in entries if it.word.count(" ") > 3 + (it.clue or "").count(" ")}
    if len(answers) > 0.8 * len(entries) and "CJK" not in scripts_in(clues[0]):
        return True
    if all(map(str.isdecimal, clues)):
        is_falling = clues == sorted(clues, key=lambda it: (len(it), it), reverse=True)
        return len(clues) > 5 and (is_falling or len(set(clues)) <= 0.7 * len(clues))
    return all(it.clue == it.word or LABEL.fullmatch(it.clue or "") for it in entries)


def _odd_shapes(entries: Sequence[Entry], lines: Sequence[int]) -> list[tuple[int, Message]]:
    """Headings and clues in a list of words alone, which only their places give away."""
    words = [it.word for it in entries]
    gaps = [below > above + 1 for above, below in pairwise(lines)]
    traits = (
        [word.count(" ") > 1 if at % 2 else " " in word for at, word in enumerate(words)],
        [*gaps, True],
    )
    if len(words) > 5 and [at % 2 == 1 for at in range(len(words))] in traits:
        return [(1, MAYBE_CLUE)]
    first = scripts_in(words[0])
    foreign = [at for at, word in enumerate(words) if first.isdisjoint(scripts_in(word))]
    if 4 * len(foreign) > len(words):
        return [(foreign[0], MAYBE_CLUE)]
    if len({it.topic for it in entries}) > 0.9 * len(words):
        return [(0, MAYBE_CLUE)]
    if 2 * sum(bool(CJK_PAIR.fullmatch(word)) for word in words) > len(words):
        return [(0, MAYBE_COLUMNS)]
    firsts, rests = zip(*(word.partition(" ")[::2] for word in words), strict=True)
    if all(map(str.isdigit, rests)) or (
        len(words) > 5 and all(map(str.isalpha, rests)) and are_unlike(firsts, rests)
    ):
        return [(0, MAYBE_COLUMNS)]
    capitals = [at for at, word in enumerate(words) if word[0].isupper()]
    if len(capitals) > 0.4 * len(words):
        return []
    set_off = [at for at in capitals if at == 0 or gaps[at - 1] or len(words[at]) == 1]
    if sum(gaps) > 0.4 * len(words) or len(set_off) < 0.6 * len(capitals) < len(capitals) - 2:
        return []
    odd = [at for at in set_off if len(set_off) > 2 or (at and " " in words[at])]
    return [(at, MAYBE_HEADER) for at in odd]


def english_share(cells: Sequence[str]) -> float:
    known, filled = familiar_words("en"), [it.lower() for it in cells if it]
    return sum(it in known and known[it][1] != "name" for it in filled) / max(len(filled), 1)


def are_unlike(*columns: Sequence[str]) -> bool:
    """Whether one column is English and another is not, as words and their translations are."""
    shares = list(map(english_share, columns))
    return max(shares) > 0.8 and min(shares) < 0.4


def _is_sentence(text: str) -> bool:
    words = text.split()
    is_name = 2 * sum(word[0].isupper() for word in words) >= len(words)
    return len(words) >= (4 if text.endswith(".") else 5) and not is_name


def _mixes_scripts(word: str) -> bool:
    scripts = scripts_in(word)
    if scripts == {"LATIN", "CJK"}:  # As in Tシャツ and 卡拉OK.
        return bool(re.search("[a-z]{2}", word))
    return len(scripts) > 1


def scripts_in(text: str) -> set[str]:
    scripts = {script_of(it) for it in text if it.isalpha()} - {"MODIFIER", "MASCULINE", "FEMININE"}
    return {"CJK" if it in CJK else it for it in scripts}
