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


def test_rate_keeps_the_order_of_the_list(hangman_command, tmp_path):
    words = ["Ice cream", *(f"{letter}at" for letter in "bcfhmpr"), "x-ray"]
    (tmp_path / "list").write_text("\n".join(words))
    arguments = "rate", tmp_path / "list", "--dictionary", tmp_path / "list", "--json"
    result = json.loads(hangman_command(*arguments).stdout)
    assert [rating["word"] for rating in result["ratings"]] == words
    assert sorted(rating["misses"] for rating in result["ratings"]) == [0, 0, 0, 1, 2, 3, 4, 5, 6]
    assert (result["lost"], result["ratings"][-1]["guesses"]) == (1, "xray")
