from hangman.match.page import Choose


def test_a_note_names_the_control_and_not_the_flag(game):
    game.press("My lists", "Paste text").send(Choose("change", values={"text": "pet - cat --swap"}))
    notes = " ".join(map(str, game.page.report.notes))
    assert "“Swap columns” changes them over" in notes
    assert game.page.report.rows[0].cells == ["pet", "cat --swap"]


def test_a_list_is_replaced_only_when_that_is_chosen(game):
    game.press("My lists", "Paste text").press("Keep and play", text="gnu", name="pets")
    assert game.household.lists()["pets"].size == 4
    assert game.press("Replace and play", text="gnu", name="pets").secret == "gnu"


def test_a_list_that_cannot_be_read_says_why(game):
    assert "no words" in game.press("My lists", "Paste text").press("Keep and play", text="12").news
    assert "Choose a file" in game.press("Back", "Open a file…", "Keep and play").news
