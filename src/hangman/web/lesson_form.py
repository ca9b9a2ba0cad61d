"""The teacher's form: a list that is pasted, uploaded or built in, and how it is to be played."""

from pathlib import PurePath
from random import sample
from typing import Any

from hangman.art.scenes import DEFAULT_SCENE
from hangman.classroom.lesson import Lesson
from hangman.classroom.school import MOST_WORDS
from hangman.match.deck import built_in, title_of
from hangman.match.setup import Setup
from hangman.menus.new_list import read_form
from hangman.text import _
from hangman.words.entry import tidy
from hangman.words.packs import find_pack
from hangman.words.reading import WordList

LONGEST_TITLE = 60


def read_lesson(form: dict[str, Any]) -> tuple[Lesson, WordList]:
    if form.get("source") == "pack":
        language = form.get("language", "en")
        pack = find_pack(form["pack"], language) if form.get("pack") else None
        language = pack.partition("/")[0] if pack else language
        name, words = (
            title_of(Setup(pack=pack)),
            WordList([*built_in(language, pack)], [], [], language),
        )
        if len(words.entries) > MOST_WORDS:
            note = _("{most:,} words are drawn at random.", most=MOST_WORDS)
            words = WordList(sample(words.entries, MOST_WORDS), [], [note], language)
    else:
        words = read_form(form, is_file := form.get("source") == "file")
        name = PurePath(form["file"]).stem if is_file else _("Our words")
    title = tidy(form.get("title") or str(name))[:LONGEST_TITLE]
    rules, scene = form.get("rules", "classic"), form.get("scene", DEFAULT_SCENE)
    return Lesson(title, words.language, rules, scene, "help" in form, "spell" in form), words
