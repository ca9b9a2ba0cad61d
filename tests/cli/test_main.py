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


@pytest.mark.parametrize(
    ("command", "flag"),
    [
        ("--mode daily --rounds 3", "--rounds"),
        ("--mode daily --seed 0", "--seed"),
        ("--mode daily --base-letters", "--base-letters"),
        ("--mode computer --spell", "--spell"),
        ("--mode two --seed 1", "--seed"),
        ("--pack en/animals --swap", "--swap"),
        ("--pack fr/animals --lang de", "--lang"),
        ("--no-split", "--no-split"),
        ("words --pack animals --no-header", "--no-header"),
        ("serve --lang de", "--lang"),
        ("serve --encoding cp1251", "--encoding"),
        ("stats --yes", "--yes"),
    ],
)
def test_an_option_that_would_have_no_effect_is_refused(hangman_command, command, flag):
    result = hangman_command(*command.split())
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert flag in result.stderr


def test_a_file_needs_no_command(hangman_command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("week.txt", "week"):
        (tmp_path / name).write_text("cat\n")
        assert hangman_command(name, typed="cat\n").stdout.endswith("Solved 1 of 1.\n")
    assert "was not found" in hangman_command("weak.txt").stderr
    assert "stats" in hangman_command("stat").stderr


def test_the_built_in_phrases_are_not_passed_off_as_french(hangman_command):
    assert "are English" in hangman_command("phrase", "--lang", "fr").stderr
