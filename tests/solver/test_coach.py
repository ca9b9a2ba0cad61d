from functools import reduce

from hangman import new_round
from hangman.match.advisor import known_words
from hangman.solver import coach
from hangman.solver.coach import review
from hangman.solver.grading import Grader
from hangman.solver.player import Solver
from hangman.words.languages import find_language

ENGLISH = find_language("en").alphabet
SOLVER = Solver(["cat", "bat", "hat", "rat", "dog", "mouse", "house"], ENGLISH)


def hint(round, solver):
    return str(coach.hint(round, solver))


def verdict(round, solver=SOLVER):
    return str(review(round, solver).verdict)


def played(secret, *guesses, **rules):
    return reduce(lambda round, guess: round.guess(guess), guesses, new_round(secret, **rules))


def test_a_hint_gives_its_reason_and_sees_only_the_board():
    assert hint(played("dog"), SOLVER) == "Try A: it is in 4 of the 5 words that fit."
    assert hint(played("cat"), SOLVER) == hint(played("dog"), SOLVER)


def test_a_wrong_word_no_longer_fits():
    round = played("mouse", *"ouse", "house")
    assert hint(round, SOLVER) == "Try M: it is in the only word that fits."


def test_a_phrase_is_solved_word_by_word_and_an_unknown_word_by_its_spelling():
    assert hint(played("dog house", "d"), SOLVER).endswith(
        "100% likely, going by the words that fit."
    )
    assert hint(played("that", *"tha"[:2]), SOLVER).startswith("Try A: it is about")


def test_the_review_sets_each_guess_beside_the_best():
    steps = review(played("dog", "a", "dog"), SOLVER).steps
    assert [(it.guess, it.hit, round(it.chance, 2)) for it in steps] == [
        ("A", False, 0.8),
        ("dog", True, 1),
    ]
    assert "skill" in verdict(played("dog", "a", "dog"))


def test_the_verdict_tells_skill_from_luck():
    assert "unlucky" in verdict(played("dog", "a", lives=1))
    assert "not just bad luck" in verdict(played("dog", "z", lives=1))
    assert "long shots" in verdict(
        played("dog", "dog"), Solver(["dog", "cat", "bat", "hat"], ENGLISH)
    )


def test_length_rare_letters_and_neighbours_all_make_a_word_harder():
    grader = Grader(Solver(known_words("en"), ENGLISH))
    assert [grader.level(word) for word in ("elephant", "jazz", "hat")] == ["easy", "hard", "hard"]
    assert grader.score("elephant") < grader.score("quixotic")
    assert grader.score("sears") > grader.score("sarse")
