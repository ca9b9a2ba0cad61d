import pytest

import hangman


def test_version_and_help(hangman_command):
    assert hangman_command("--version").stdout == f"hangman {hangman.__version__}\n"
    assert "phrase" in hangman_command("--help").stdout


def test_without_a_display_it_says_so_and_plays_in_the_terminal(hangman_command):
    game = hangman_command(typed="e\n")
    assert game.stderr == "Playing in the terminal, because there is no display.\n"
    assert "6 lives left" in game.stdout


def test_without_tkinter_it_says_so_and_plays_in_the_terminal(hangman_command, tmp_path):
    (tmp_path / "tkinter.py").write_text("raise ImportError")
    game = hangman_command(typed="e\n", PYTHONPATH=str(tmp_path))
    assert "no tkinter" in game.stderr
    assert "6 lives left" in game.stdout


@pytest.mark.parametrize("arguments", [["file"], ["phrase", "123"], ["dance"], ["--what"]])
def test_a_mistake_is_one_line(hangman_command, arguments):
    result = hangman_command(*arguments)
    assert result.returncode > 0
    assert result.stderr.startswith("hangman: ")
    assert result.stderr.count("\n") == 1
