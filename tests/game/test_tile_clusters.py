"""Tiles are split with no compiled package. One that knows Unicode's clusters is the judge."""

from unicodedata import normalize

import regex
from hypothesis import given
from hypothesis import strategies as st

from hangman.game.tiles import split_tiles
from hangman.words.packs import pack_ids, pack_languages, read_pack

PIECES = [
    *"aé1 .-िאָ\u0301\u200c\u200d\u200e\ufe0f\r\n",
    "👩‍🚒",
    "क्",
    "👍🏽",
    "🇫🇷",
    "🇯",
    "1️⃣",
    "🏳️‍🌈",
    "❤️‍🔥",
]


def clusters(text):
    return tuple(regex.findall(r"\p{L}[\p{M}\u200c\u200d]*|\X", normalize("NFC", text)))


@given(st.lists(st.sampled_from(PIECES), max_size=6).map("".join))
def test_marks_and_emoji_stay_with_their_base(text):
    assert split_tiles(text) == clusters(text)


def test_every_built_in_word_and_picture_is_split_as_unicode_would():
    packs = (pack for language in pack_languages() for pack in pack_ids(language))
    texts = {
        it for pack in packs for entry in read_pack(pack) for it in (entry.word, entry.picture)
    }
    assert [it for it in texts if it and split_tiles(it) != clusters(it)] == []
