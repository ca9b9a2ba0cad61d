"""One language's words by topic, each with its clue and picture."""

from collections import defaultdict

import regex

from hangman.game.alphabet import ANY_LANGUAGE
from hangman.game.tiles import is_letter, split_tiles
from hangman.words.languages import Language, known_languages
from packbuild.blocklist import read_list
from packbuild.concepts import COUNTRIES, Concept, concepts, extras, renamed
from packbuild.faults import MOST_SHORT, is_short, sounds_english
from packbuild.output import Row
from packbuild.screening import is_unfit

SMALLEST_PACK = 12
WIDER_TOPICS = {"body": "people", "music": "activities", "clothes": "objects", "school": "objects"}
# A capital may only open a part, which keeps out abbreviations and forms like "LehrerIn".
PART = r"\p{L}[\p{Ll}\p{Lo}\p{M}\u200cー]*"
WORD = regex.compile(rf"{PART}(?:[- '’ʼ׳]{PART})*׳?")
FEWEST_BORROWERS = 4
TRANSCRIBERS = ("hi",)  # Where CLDR often spells out the English, though there is a word for it.


def vocabulary(language: Language) -> dict[str, list[Row]]:
    topics: dict[str, list[Row]] = defaultdict(list)
    for word, concept in _without_short(_candidates(language)).items():
        topics[concept.topic].append((word, _clue(word, concept), concept.picture))
    for topic, wider in WIDER_TOPICS.items():
        if len(topics[topic]) < SMALLEST_PACK:
            topics[wider] += topics.pop(topic)
    return {topic: rows for topic, rows in topics.items() if len(rows) >= SMALLEST_PACK}


def _candidates(language: Language) -> dict[str, Concept]:
    code, seen, found = language.code, set(), {}
    for concept in (*concepts(), *(it for it in extras() if it.only_in == code)):
        word = concept.name_in(code)
        small = language.alphabet.small(word)
        if small in seen or not _is_playable(word, concept, language):
            continue
        if (
            is_unfit(word, code)
            or _is_untranslated(word, concept)
            or _is_transcribed(word, concept, code)
        ):
            continue
        if _clue(word, concept) and not _is_label(word, concept, code):
            seen.add(small)
            found[word] = concept
    return found


def _without_short(words: dict[str, Concept]) -> dict[str, Concept]:
    """Every language has a few short words. Where there are many, they go."""
    longer = {word: concept for word, concept in words.items() if not is_short(word)}
    return longer if len(words) - len(longer) > MOST_SHORT * len(words) else words


def _is_transcribed(word: str, concept: Concept, code: str) -> bool:
    if code not in TRANSCRIBERS or concept.topic == COUNTRIES or concept.picture in renamed(code):
        return False
    return sounds_english(word, concept.name_in("en")) or sounds_english(word, concept.gloss)


def _is_playable(word: str, concept: Concept, language: Language) -> bool:
    # Vietnamese puts a space between the syllables of one word.
    is_chosen = concept.topic == COUNTRIES or concept.picture in renamed(language.code)
    most_parts = 3 if is_chosen or language.code == "vi" else 1
    return (
        bool(WORD.fullmatch(word))
        and len(word.split()) <= most_parts
        and sum(is_letter(tile[0]) for tile in split_tiles(word)) >= 2
        and language.alphabet.keyboard([word]) == tuple(language.alphabet.keys)
    )


def _is_label(word: str, concept: Concept, code: str) -> bool:
    # The gendered emoji give "profesora", which is a word, but also "man-cook", which is not.
    gendered = concept.name_in("en").startswith(("man ", "woman "))
    compound = "-" in word or " " in word or code == "ja"  # Which has no spaces.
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
