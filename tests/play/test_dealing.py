import pytest

from hangman.game.errors import Mistake
from hangman.play.setup import LEVELS


def test_no_word_repeats_across_sittings_until_the_pack_is_used_up(begin):
    first = begin(pack="en/birds")
    size = len(first.entries)
    rest = [begin(pack="en/birds").puzzle.entry for _ in range(size - 1)]
    assert len({first.puzzle.entry, *rest}) == size
    assert begin(pack="en/birds").puzzle.entry in first.entries


def test_a_list_is_played_through_once(begin, finish):
    match = begin(list_name="pets")
    words = [finish(match)]
    while not match.is_last_round:
        match.next_round()
        words.append(finish(match))
    assert sorted(words) == ["cat", "dog", "hen", "pig"]
    assert match.score == "Solved 4 of 4"


def test_a_seed_deals_the_same_whatever_was_played(begin, finish):
    words = [finish(begin(seed=seed)) for seed in (1, 2, 1)]
    assert words[0] == words[2] != words[1]


def test_the_levels_share_out_a_pack(begin):
    parts = [entry for it in LEVELS for entry in begin(pack="en/animals", level=it).entries]
    assert sorted(parts) == sorted(begin(pack="en/animals").entries)


def test_a_list_that_has_gone_is_a_mistake(begin):
    with pytest.raises(Mistake, match="no longer kept"):
        begin(list_name="plants")
