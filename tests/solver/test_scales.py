import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman.solver.index import Shelf
from hangman.solver.scales import Scales

words = st.text("abcde", min_size=3, max_size=3)
shelves = st.dictionaries(words, st.tuples(st.floats(0.5, 1e9), st.booleans()), max_size=40)


@given(shelves)
def test_a_set_weighs_what_its_words_weigh_one_by_one(shelf):
    weights = [weight for weight, _ in shelf.values()]
    scales = Scales(Shelf(list(shelf)), [word.upper() for word in shelf], weights)
    fitting = {word: weight for word, (weight, fits) in shelf.items() if fits}
    total = sum(fitting.values())

    weighed = scales.weigh(sum(1 << bit for bit, word in enumerate(shelf) if word in fitting))

    assert weighed.words == [word.upper() for word in fitting]
    assert weighed.shares == pytest.approx(
        [weight / total for weight in fitting.values()], rel=0.002
    )
    assert weighed.chances.keys() == set("".join(fitting))
    for letter, chance in weighed.chances.items():
        holding = [weight for word, weight in fitting.items() if letter in word]
        assert chance == pytest.approx(sum(holding) / total, rel=0.002)
        assert (chance == 1) == (len(holding) == len(fitting))
