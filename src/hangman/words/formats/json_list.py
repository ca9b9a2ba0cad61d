"""JSON: lists of words, pairs or records, maps of word to clue, and any of them under topics."""

import json
import re
from functools import cached_property, lru_cache
from itertools import zip_longest
from typing import Any

from hangman.words.formats.headers import Columns, columns_named, exact_role, role_of
from hangman.words.reading import TOO_DEEP, Reading, has_letter

Members = tuple[tuple[str, Any], ...]  # An object. A dict would lose repeated keys.
NESTED = (list, tuple)

STRING = r'"(?:[^"\\\n]|\\.)*+"'
# Comments and trailing commas, which people add when they edit JSON.
EXTRAS = re.compile(rf"({STRING})|(?://|#).*|/\*(?s:.{{0,2000}}?)\*/|,(?=\s*+[\]}}])")
WRAPPERS = {"data", "items", "entries", "list", "cards", "results", "rows", "records", "values"}
NAMES = {"name", "title", "text", "value", "label"}
LANGUAGE = {"language", "lang", "locale"}


def recognises(content: str) -> bool:
    start = r'\s*(?:(?://|#).*\n\s*)*(?:\{\s*(?:["}]|//)|\[\s*(?:["{\[\]]|//|(?:-?\d+|null)\s*,))'
    return bool(re.match(start, content[:5000]))


def read(content: str, reading: Reading) -> None:
    reading.note("Read as JSON.")
    try:
        try:
            values = _parse(content)
        except json.JSONDecodeError:
            values = _parse(EXTRAS.sub(lambda it: it[1] or "\n" * it[0].count("\n"), content))
    except json.JSONDecodeError as error:
        cause = f"is not valid JSON (line {error.lineno}: {error.msg}): mend that line"
        raise reading.refusal(cause) from None
    except RecursionError:
        raise reading.refusal(TOO_DEEP) from None
    walker = _Walker(content, reading)
    walker.walk(values[0] if len(values) == 1 else values, "", 0)
    if walker.fields_left_out:
        reading.note(f"Fields left out: {', '.join(sorted(walker.fields_left_out)[:20])}.")
    reading.skipped[:] = [it._replace(line=walker.line_of(it.line)) for it in reading.skipped]


def _parse(content: str) -> list[Any]:
    """The values in the text: JSON Lines has many."""
    decoder = json.JSONDecoder(object_pairs_hook=tuple, parse_int=float, strict=False)
    values, end, space = [], 0, re.compile(r"\S")
    while start := space.search(content, end):
        value, end = decoder.raw_decode(content, start.start())
        values.append(value)
    return values


class _Walker:
    """The parser keeps no line numbers, so a "line" here is an index into `_texts`."""

    def __init__(self, content: str, reading: Reading) -> None:
        self._content, self._reading = content, reading
        self._texts: list[str] = []
        self.fields_left_out: set[str] = set()

    def walk(self, value: Any, topic: str, depth: int) -> None:
        self._reading.check_depth(depth)
        if isinstance(value, str):
            self._add(value, "", topic)
        elif isinstance(value, tuple):
            self._reading.check_count(len(value))
            self._walk_object(value, topic, depth + 1)
        elif not isinstance(value, list):
            self._skip(self._texts[-1] if self._texts else "", _text(value) or "null", "not text")
        elif value and all(_is_pair(item) for item in value):
            self._reading.note("Each pair was read as a word and its clue (see --swap).")
            for number, pair in enumerate(value):
                word, clue = map(_text, pair)
                if not number and (exact_role(word), exact_role(clue)) == ("word", "clue"):
                    self._skip(word, f"{word}, {clue}", "the header")
                else:
                    self._add(word, clue, topic)
        else:
            self._reading.check_count(len(value))
            for item in value:
                self.walk(item, topic, depth + 1)

    def _walk_object(self, members: Members, topic: str, depth: int) -> None:
        if len(members) <= 30 and self._read_record(members, topic):
            return
        holds_lists = any(isinstance(value, NESTED) and value for _, value in members)
        for key, value in members:
            if holds_lists and isinstance(value, str) and _names_topic(key, depth):
                topic = value
        for key, value in members:
            role = role_of(key) if holds_lists else None
            if (
                key.lower() in LANGUAGE
                and isinstance(value, str)
                and (holds_lists or len(value) < 6)
            ):
                self._reading.declared_language = value
            elif not isinstance(value, NESTED):
                if holds_lists or (key == "version" and not has_letter(_text(value))):
                    if value != topic:
                        self._skip(key, f"{key}: {_text(value)}", "about the list, not a word")
                elif has_letter(key):
                    self._reading.note("Keys were read as words, and values as clues (see --swap).")
                    self._add(key, value if isinstance(value, str) else "", topic)
                else:
                    self._add(_text(value), "", topic)
            elif key.lower() in ("meta", "metadata", "info", "tags", "settings"):
                self._skip(key, key, "about the list, not a word")
            elif isinstance(value, tuple) and (clue := _lone_clue(value)) is not None:
                self._add(key, clue, topic)
            else:
                wraps = key.lower() in WRAPPERS or role in ("word", "answer", "topic")
                self.walk(value, topic if wraps else key, depth)

    def _read_record(self, members: Members, topic: str) -> bool:
        """Read `{"word": …, "hint": …}`, if that is what this is. The values may be columns."""
        columns, by_name, mostly_unknown = _layout(tuple(key for key, _ in members))
        if columns is None:
            return False
        word, clue, group = (None if at is None else members[at][1] for at in columns)
        if isinstance(word, list) and isinstance(clue, list) and all(map(_is_plain, word)):
            for one, its_clue in zip_longest(word, clue):
                self._add(_text(one), _text(its_clue), topic)
            return True
        # A map of words to clues may well hold the word "answer", and a topic has a name.
        is_map = mostly_unknown and all(" " in _text(value) for _, value in members)
        is_topic = by_name and not all(_is_plain(value) for _, value in members)
        if is_map or is_topic or not _is_plain(word):
            return False
        self.fields_left_out.update(key for at, (key, _) in enumerate(members) if at not in columns)
        self._add(_text(word), _text(clue), _text(group) or topic)
        return True

    def _add(self, word: str, clue: str, topic: str) -> None:
        self._texts.append(word or clue)
        self._reading.add(len(self._texts) - 1, word, clue, topic)

    def _skip(self, near: str, text: str, reason: str) -> None:
        self._texts.append(near)
        self._reading.skip(len(self._texts) - 1, text, reason)

    def line_of(self, index: int) -> int:
        text = self._texts[index]
        spellings = (json.dumps(text, ensure_ascii=escaped) for escaped in (False, True))
        return next((self._lines[it] for it in spellings if it in self._lines), 1)

    @cached_property
    def _lines(self) -> dict[str, int]:
        lines = enumerate(self._content.split("\n"), 1)
        return {text: number for number, line in lines for text in re.findall(STRING, line)}


@lru_cache(maxsize=256)
def _layout(keys: tuple[str, ...]) -> tuple[Columns | None, bool, bool]:
    """A record's columns; whether its word is only a "name"; and whether few keys are known."""
    roles = [role_of(key) for key in keys]
    mostly_unknown = roles.count(None) > 2 * (len(roles) - roles.count(None))
    if {"word", "answer"} & set(roles):
        return columns_named(keys), False, mostly_unknown
    names = ["word" if key.lower() in NAMES else key for key in keys]
    if "word" in names or "language" in roles or (len(keys) == 2 and "clue" in roles):
        return columns_named(names), True, mostly_unknown and "word" not in names
    return None, False, mostly_unknown


def _names_topic(key: str, depth: int) -> bool:
    return role_of(key) == "topic" or (depth > 1 and key.lower() in ("name", "title"))


def _lone_clue(members: Members) -> str | None:
    """The clue in `{"hint": …}`, whose word is the key that it stands under."""
    roles = [role_of(key) for key, _ in members[:10]]
    if "clue" not in roles or {"word", "answer"} & set(roles) or roles.count(None) > 2:
        return None
    if any(key.lower() in NAMES for key, _ in members):
        return None
    return _text(members[roles.index("clue")][1])


def _is_plain(value: Any) -> bool:
    return not isinstance(value, NESTED)


def _is_pair(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(map(_is_plain, value))


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(_text(item) for item in value if _is_plain(item))
    if isinstance(value, float):
        return f"{value:g}"
    return value if isinstance(value, str) else ""
