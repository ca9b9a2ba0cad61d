import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman.game.spelling import compare, written


@pytest.mark.parametrize(
    ("word", "attempt", "marks"),
    [
        ("friend", "freind", "..ss.."),
        ("necessary", "neccesary", "...cc...."),
        ("wednesday", "wensday", "..m.m...."),
        ("café", "cafe", "...c"),
        ("café", "cafe\u0301", "...."),
        ("don't", "dont", "...m."),
        ("don't", "don’t", "....."),
        ("a lot", "alot", ".m..."),
        ("ice cream", " ice  cream.", "........."),
        ("किला", "केला", "c."),
    ],
)
def test_each_slip_is_marked_where_it_is(word, attempt, marks):
    kinds = "".join("." if it.kind == "right" else it.kind[0] for it in compare(word, attempt))
    assert kinds == marks


@given(st.text("abé '", max_size=8), st.text("abé '", max_size=8))
def test_the_columns_spell_both_and_are_all_right_only_if_they_are_alike(word, attempt):
    slips = compare(word, attempt)
    assert tuple(it.wanted for it in slips if it.wanted) == written(word)
    assert tuple(it.typed for it in slips if it.typed) == written(attempt)
    assert all(it.kind == "right" for it in slips) == (written(word) == written(attempt))
