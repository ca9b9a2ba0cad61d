"""One language's words by topic, each with its clue and picture."""

from collections import defaultdict

import regex

from hangman.game.alphabet import ANY_LANGUAGE
from hangman.game.tiles import is_letter, split_tiles
from hangman.words.languages import Language, known_languages
from packbuild.blocklist import read_list
from packbuild.concepts import COUNTRIES, Concept, concepts
from packbuild.output import Row
from packbuild.screening import is_unfit

SMALLEST_PACK = 12
WIDER_TOPICS = {"body": "people", "music": "activities", "clothes": "objects", "school": "objects"}
# A capital may only open a part, which keeps out abbreviations and forms like "LehrerIn".
PART = r"\p{L}[\p{Ll}\p{Lo}\p{M}\u200c]*"
WORD = regex.compile(rf"{PART}(?:[- '’ʼ׳]{PART})*׳?")
FEWEST_BORROWERS = 4


def vocabulary(language: Language) -> dict[str, list[Row]]:
    topics: dict[str, list[Row]] = defaultdict(list)
    seen = set()
    for concept in concepts():
        word = concept.name_in(language.code)
        small = language.alphabet.small(word)
        if small in seen or not _is_playable(word, concept, language):
            continue
        if is_unfit(word, language.code) or _is_untranslated(word, concept):
            continue
        if _is_label(word, concept, language.code):
            continue
        if clue := _clue(word, concept):
            seen.add(small)
            topics[concept.topic].append((word, clue, concept.picture))
    for topic, wider in WIDER_TOPICS.items():
        if len(topics[topic]) < SMALLEST_PACK:
            topics[wider] += topics.pop(topic)
    return {topic: rows for topic, rows in topics.items() if len(rows) >= SMALLEST_PACK}


def _is_playable(word: str, concept: Concept, language: Language) -> bool:
    # Vietnamese puts a space between the syllables of one word.
    most_parts = 3 if concept.topic == COUNTRIES or language.code == "vi" else 1
    return (
        bool(WORD.fullmatch(word))
        and len(word.split()) <= most_parts
        and sum(is_letter(tile[0]) for tile in split_tiles(word)) >= 2
        and language.alphabet.keyboard([word]) == tuple(language.alphabet.keys)
    )


def _is_label(word: str, concept: Concept, code: str) -> bool:
    # The gendered emoji give "profesora", which is a word, but also "man-cook", which is not.
    gendered = concept.name_in("en").startswith(("man ", "woman "))
    compound = "-" in word or " " in word
    return (gendered and compound) or word.lower() in read_list("mislabelled.txt", code)


def _is_untranslated(word: str, concept: Concept) -> bool:
    """English spelling counts as a loan, like "pizza", only if several languages share it."""
    if word.lower() != concept.name_in("en").lower():
        return False
    others = (concept.name_in(code).lower() for code in known_languages() if code != "en")
    return sum(name == word.lower() for name in others) < FEWEST_BORROWERS


def _clue(word: str, concept: Concept) -> str:
    letters = ANY_LANGUAGE.letters_of(word)
    clues = (concept.gloss, concept.description)
    return next((clue for clue in clues if letters not in ANY_LANGUAGE.letters_of(clue)), "")
