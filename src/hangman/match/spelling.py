"""Writing a word from memory: hear it or look at it, write it, and put it right."""

import re
from collections.abc import Sequence
from functools import lru_cache
from unicodedata import category

from hangman.game.errors import Mistake
from hangman.game.hangul import is_hangul, jamo_of
from hangman.game.spelling import Slip, compare, written
from hangman.match.deck import Words, alphabet_of, built_in
from hangman.match.page import COVER, HEAR, MENU, Action, Choose, Field, Move, Page, Slate, Speech
from hangman.match.puzzle import Puzzle
from hangman.match.scripts import in_syllables, runs_leftward
from hangman.match.state import Spelling
from hangman.text import Text, _, joined
from hangman.words.dictionary import needs_capitals, school_sentence
from hangman.words.entry import Entry, safe_clue, tidy
from hangman.words.packs import pack_languages

CHECK = Action(Choose("check"), _("Check"), "main")
PEEK = Action(Choose("peek"), _("Show me"), key="+")
LONGEST_TRY = 40  # More characters than the word has.
MOST_KEPT, MOST_NAMED = 5, 3  # Wrong tries; and the slips of one, in words.


def apply(spelling: Spelling, move: Move, puzzle: Puzzle, listed: Words) -> Spelling:
    match move:
        case Choose("cover"):
            return spelling._replace(is_covered=True)
        case Choose("peek") if not spelling.is_tried:
            return spelling._replace(is_covered=False, has_peeked=True)
        case Choose("check", values=values) if spelling.is_covered is not False:
            attempt = in_syllables(tidy(values.get("spelling", "")))
            attempt = attempt[: len(puzzle.entry.word) + LONGEST_TRY]
            if not written(attempt):
                raise Mistake("Write the word first. That was no try.")
            if all(slip.kind == "right" for slip in _slips(puzzle, attempt, listed)):
                return spelling._replace(is_done=True)
            return spelling._replace(wrong=(*spelling.wrong[: MOST_KEPT - 1], attempt))
    return spelling


def page(spelling: Spelling, puzzle: Puzzle, listed: Words, has_voice: bool) -> Page:
    """Once it is done, the mode adds the way onward."""
    entry, round = puzzle.entry, puzzle.round
    if puzzle.is_clue_barred:
        entry = Entry(entry.word)
    elif has_voice and not entry.clue:  # By ear alone, "their" is "there".
        entry = entry._replace(clue=school_sentence(entry.word, round.language))
    is_sentence = (blanked := safe_clue(entry, round.alphabet)) != entry.clue
    spoken = f"{entry.word}. {entry.clue} {entry.word}." if is_sentence else entry.word
    right_to_left = runs_leftward(round.keeper.secret, round.alphabet)
    slate = Slate(round.language, right_to_left, blanked, entry.picture)
    hear = [Action(HEAR, _("Hear it again"), key="?")] if has_voice else []
    page = Page("", speech=Speech(spoken, round.language) if has_voice else None, scene="playing")
    is_blind = spelling.is_alone and not (has_voice or entry.clue or spelling.is_tried)
    if spelling.is_done or spelling.is_covered is False or (is_blind and not spelling.is_covered):
        shown = slate._replace(
            clue=entry.clue, slips=[Slip(it, "", "right") for it in round.keeper.secret]
        )
        if not spelling.is_done:
            news = _("Look at it carefully. Then cover it, and write it from memory.")
            return page._replace(news=news, slate=shown, actions=[MENU, COVER, *hear])
        news = _("Spelt right!") if spelling.is_right else _("That is it! Now it is right.")
        page = page._replace(scene="won") if spelling.is_right else page
        return page._replace(news=news, tone="won", slate=shown, actions=[MENU, *hear])
    letters = {it: it for it in _letters_to_tap(puzzle, listed)}
    field = Field("spelling", _("Write the word"), "spelling", options=letters)
    page = page._replace(slate=slate, fields=[field], actions=[MENU, CHECK, *hear])
    if spelling.wrong:
        slips = _slips(puzzle, spelling.wrong[-1], listed)
        named = _named(slips)
        named = named if len(named) <= MOST_NAMED else [_("Look at it letter by letter.")]
        told = joined(_("Not quite."), *named, _("Now write it right."))
        return page._replace(news=told, tone="miss", slate=slate._replace(slips=slips))
    if spelling.is_covered or not spelling.is_alone:
        news = _("Now write it from memory.")
    elif has_voice:
        news = _("Listen, and write the word.")
    else:
        news = _("Read the clue, and write the word.")
    return page._replace(news=news, actions=[*page.actions, PEEK])


def _slips(puzzle: Puzzle, attempt: str, listed: Words) -> list[Slip]:
    word, round = puzzle.entry.word, puzzle.round
    is_name = needs_capitals(word, round.language, listed)

    def fits(wanted: str, typed: str) -> bool:
        small = wanted if is_name else wanted.lower()
        capital = (
            round.alphabet.capital(wanted) if wanted in round.alphabet.keys else wanted.upper()
        )
        return typed in (wanted, small, capital)

    return compare(word, attempt, fits)


def _named(slips: Sequence[Slip]) -> list[Text]:
    """Each slip in a sentence, so that neither colour nor sight is needed."""
    sentences: list[Text] = []
    rest = iter(slip for slip in slips if slip.kind != "right")
    for slip in rest:
        if slip.kind == "swapped":  # Those come in pairs.
            swap = _("Swap “{first}” and “{second}”.")
            sentences.append(_(swap, first=slip.typed, second=next(rest).typed))
        else:
            sentences.append(_sentence(slip))
    return sentences


def _sentence(slip: Slip) -> Text:
    match slip.wanted, slip.typed:
        case " ", "":
            return _("A space is missing.")
        case "", " ":
            return _("There is a space too many.")
        case wanted, "":
            return _("“{letter}” is missing.", letter=wanted)
        case "", typed:
            return _("“{letter}” is extra.", letter=typed)
        case wanted, " ":
            return _("A space should be “{wanted}”.", wanted=wanted)
        case " ", typed:
            return _("“{typed}” should be a space.", typed=typed)
        case wanted, typed if wanted.lower() == typed:
            return _("It needs a capital “{letter}”.", letter=wanted)
    return _("“{typed}” should be “{wanted}”.", typed=slip.typed, wanted=slip.wanted)


def _letters_to_tap(puzzle: Puzzle, listed: Words) -> list[str]:
    word, round = puzzle.entry.word, puzzle.round
    own = word if round.alphabet.keys else ""  # With no others, they would give it away.
    seen = {*"".join(entry.word for entry in listed), *own, *puzzle.keyboard}
    letters = _lacking_letters(round.language, "".join(seen))
    for kana in ("[ぁ-ゖ]", "[ァ-ヺ]"):  # Both kinds together are too many to tap.
        if not re.search(kana, word):
            letters = [it for it in letters if not re.match(kana, it)]
    return letters


@lru_cache(maxsize=8)
def _lacking_letters(language: str, listed: str) -> list[str]:
    """Those that an English keyboard lacks. They are the language's, so they give no word away."""
    usual = built_in(language) if language in pack_languages() else ()
    small = "".join(entry.word for entry in usual if entry.word.islower())
    letters = {*alphabet_of(language).keys, *listed, *small}
    letters = {key for it in letters for key in (jamo_of(it) if is_hangul(it) else it)}
    lacking = (it for it in letters if not it.isascii() and category(it)[0] in "LM")
    return sorted(lacking, key=lambda letter: (letter.isupper(), letter))
