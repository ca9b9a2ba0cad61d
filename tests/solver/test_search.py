from collections import defaultdict
from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from hangman import new_round
from hangman.game.alphabet import ANY_LANGUAGE
from hangman.solver.index import Position
from hangman.solver.player import Solver
from hangman.solver.search import Search

LETTERS = "abcdefg"
lists = st.sets(st.text(LETTERS, min_size=3, max_size=3), min_size=1, max_size=14)


@cache
def brute_force(words, lives, untried):
    if lives == 0:
        return len(words)
    if len(words) == 1:
        return 0
    results = []
    for letter in untried:
        groups = defaultdict(set)
        for word in words:
            groups[tuple(it == letter for it in word)].add(word)
        rest = untried.replace(letter, "")
        results.append(
            sum(
                brute_force(frozenset(it), lives - (not any(at)), rest) for at, it in groups.items()
            )
        )
    return min(results)


@given(lists, st.integers(1, 3))
def test_the_full_search_loses_what_brute_force_does(words, lives):
    solver = Solver(words, ANY_LANGUAGE)
    lost = 0
    for word in words:
        round = new_round(word, lives=lives)
        while not round.outcome:
            round = round.guess(solver.advise(Position.of(round), budget=10**9).letter)
        lost += round.outcome == "lost"
    search = Search(sorted(words), width=len(LETTERS))
    assert (
        lost == search.lost(search.root, lives, 99) == brute_force(frozenset(words), lives, LETTERS)
    )


@given(lists, st.text(LETTERS, max_size=4))
def test_the_index_agrees_with_the_rules(words, guesses):
    def board(word):
        round = new_round(word, lives=9)
        for letter in guesses:
            round = round if round.outcome else round.guess(letter)
        return round

    round = board(min(words))
    if advice := Solver(words, ANY_LANGUAGE).advise(Position.of(round)):
        assert advice.parts == [sorted(it for it in words if board(it).tiles == round.tiles)]
    else:
        assert round.outcome == "won"


@given(lists, lists)
def test_games_replay_to_their_end_on_the_engine(known, words):
    for game in Solver(known, ANY_LANGUAGE).play_all(sorted(words)):
        round = new_round(game.word)
        for letter in game.guesses:
            round = round.guess(letter)
        assert round.outcome
        assert (6 - round.lives, len(round.turns)) == (game.misses, len(game.guesses))


def test_among_letters_that_win_equally_it_prefers_fewer_misses():
    words = ["ant", "cow", "hen", "pew", "rip"]  # Any play wins them all.
    solver = Solver(words, ANY_LANGUAGE)
    misses = [sum(game.misses for game in solver.play_all(words, width)) for width in (1, 3)]
    assert misses == [7, 4]
