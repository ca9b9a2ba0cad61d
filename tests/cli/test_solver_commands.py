import json

import pytest


def test_solve_in_any_alphabet(hangman_command, tmp_path):
    (tmp_path / "list").write_text("ёлка\nпила\nюбка\nрека\nзима", encoding="utf-8")
    arguments = "solve", "_?КА", "--missed", "Ю", "--dictionary", tmp_path / "list", "--json"
    result = json.loads(hangman_command(*arguments).stdout)
    assert (result["letter"], result["count"], result["words"]) == ("е", 2, ["ёлка", "река"])


def test_solve_a_phrase(hangman_command):
    result = json.loads(hangman_command("solve", "pur_le _u__le", "--json").stdout)
    assert "bubble" in result["words"]


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["cat"], "no blank"), (["c__", "--missed=c"], "both")]
)
def test_an_impossible_position_is_refused(hangman_command, arguments, cause):
    assert cause in hangman_command("solve", *arguments).stderr


def test_solve_goes_by_the_topic_and_puts_the_likeliest_word_first(hangman_command):
    def solve(*options):
        result = json.loads(hangman_command("solve", "_oat", "--json", *options).stdout)
        return result["letter"], result["words"][0]

    assert solve("--pack", "animals") == ("g", "goat")
    assert solve("--pack", "en/clothes") == ("c", "coat")
    assert "There is no pack" in hangman_command("solve", "_oat", "--pack", "oats").stderr


def test_solve_takes_its_language_from_the_pack(hangman_command):
    assert "chien" in hangman_command("solve", "ch_e_", "--pack", "fr/animals").stdout


def test_rate_unseen_is_not_shown_the_list(hangman_command, tmp_path):
    (tmp_path / "list").write_text("cat\nEinstein\narchaeologist\nzqxjkv")

    def rate(*options):
        return hangman_command("rate", tmp_path / "list", "--lang", "en", "--json", *options)

    result = json.loads(rate("--unseen").stdout)
    assert [it["misses"] == 6 for it in result["ratings"]] == [False, False, False, True]
    assert [it["level"] for it in result["ratings"]] == ["easy", "medium", "hard", "hard"]
    assert "leave out --deep" in rate("--unseen", "--deep").stderr


def test_rate_keeps_the_order_of_the_list(hangman_command, tmp_path):
    words = ["Ice cream", *(f"{letter}at" for letter in "bcfhmpr"), "x-ray"]
    (tmp_path / "list").write_text("\n".join(words))
    arguments = "rate", tmp_path / "list", "--dictionary", tmp_path / "list", "--json"
    result = json.loads(hangman_command(*arguments).stdout)
    assert [rating["word"] for rating in result["ratings"]] == words
    assert sorted(rating["misses"] for rating in result["ratings"]) == [0, 0, 0, 1, 2, 3, 4, 5, 6]
    assert (result["lost"], result["ratings"][-1]["guesses"]) == (1, "xray")
