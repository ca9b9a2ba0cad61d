import io
import subprocess
import sys

import pytest

from hangman import evil_round, load_round, new_round, pack_words, read_words, save_round, suggest


def test_a_round_says_what_a_bot_would():
    round = new_round("ice cream").guess("E").guess("z").guess("ice cubes").guess("e")
    assert (round.board, round.tried, round.verdict) == ("__e __e__", ("e", "z"), "repeat")
    assert new_round("a").verdict is None


def test_a_suggestion_goes_by_the_board_and_the_language():
    assert suggest(new_round("zzzzz")) == suggest(new_round("apple"))
    assert suggest(new_round("кот", language="ru")) in "абвгдежзийклмнопрстуфхцчшщъыьэюя"
    assert suggest(new_round("a").guess("a")) is None


@pytest.mark.parametrize(
    "round",
    [
        new_round("Straße", "phrase", "de", lives=9),
        evil_round(["cat", "cot", "dog", "dig", "hen"], lives=3),
    ],
)
def test_a_saved_round_goes_on_as_it_would_have(round):
    restored = round
    for guess in "aadiog":
        if not round.outcome:
            round, restored = round.guess(guess), load_round(save_round(restored.guess(guess)))
        shown = [(it.board, it.lives, it.tried, it.verdict, it.answer) for it in (round, restored)]
        assert shown[0] == shown[1]


def test_a_round_saved_in_version_1_opens():
    saved = """{"version": 1, "words": ["cat"], "rules": "classic", "lives": 6, "language": "en",
        "turns": [[["a", false], "hit", [1]]], "latest": [["a", false], "repeat", []]}"""
    assert (load_round(saved).board, load_round(saved).verdict) == ("_a_", "repeat")


@pytest.mark.parametrize("text", ["", "[]", '{"version": 1}', '{"version": 2}', None])
def test_what_is_no_saved_round_is_refused(text):
    with pytest.raises(ValueError, match="save_round"):
        load_round(text)


def test_words_come_from_a_pack_or_an_open_file():
    assert "chat" in [entry.word for entry in pack_words("animals", "fr")]
    for file in (io.StringIO("café\tdrink"), io.BytesIO("café\tdrink".encode("utf-16"))):
        words = read_words(file)
        assert words.entries[0][:2] == ("café", "drink")
        assert {type(note) for note in words.notes} == {str}


@pytest.mark.parametrize("missing", ["tkinter", "resvg_py"])
def test_all_but_the_windows_works_without_their_libraries(tmp_path, missing):
    (tmp_path / f"{missing}.py").write_text("raise ImportError")
    (tmp_path / "words.txt").write_text("otter")
    program = """
from hangman import *
from hangman.course import *
print(Lookup(ExtractData("words.txt")[0], "t"), new_round("ox").board)
hangman("OX")"""
    result = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert result.stdout.split() == [b"[1,", b"2]", b"__"]
    assert f"needs {missing}".encode() in result.stderr
