"""The teacher's form: a list that is pasted, uploaded or built in, and how it is to be played."""

from pathlib import PurePath
from random import sample

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request

from hangman.game.errors import Mistake
from hangman.play import preview
from hangman.play.deck import Deck, built_in_deck
from hangman.play.pupil import Lesson
from hangman.play.scenes import DEFAULT_SCENE
from hangman.play.school import MOST_WORDS
from hangman.web.pages import read_form
from hangman.words.entry import tidy
from hangman.words.packs import find_pack
from hangman.words.reader import read_list
from hangman.words.reading import Options, WordList

LONGEST_TITLE = 60


def chosen_deck(form: dict[str, str]) -> Deck:
    language = form.get("language", "en")
    return built_in_deck(language, find_pack(form["pack"], language) if form.get("pack") else None)


async def read_lesson(request: Request) -> tuple[Lesson, WordList]:
    form, data = await read_form(request)
    if form.get("source") == "pack":
        deck = chosen_deck(form)
        notes = [f"{MOST_WORDS:,} words are drawn at random."] * (len(deck.entries) > MOST_WORDS)
        entries = sample(deck.entries, MOST_WORDS) if notes else list(deck.entries)
        name, words = deck.title, WordList(entries, [], notes, deck.language)
    else:
        if form.get("source") != "file":
            name, source = "Our words", "The text"
            data, form["encoding"] = form.get("text", "").encode(errors="replace"), ""
        elif source := form.get("file", ""):
            name = PurePath(source).stem
        else:
            raise Mistake("Choose a file first.")
        words = await run_in_threadpool(read_list, data, source, _options(form))
    title = tidy(form.get("title") or name)[:LONGEST_TITLE]
    rules, scene = form.get("rules", "classic"), form.get("scene", DEFAULT_SCENE)
    return Lesson(title, words.language, words.entries, rules, scene, "help" in form), words


def _options(form: dict[str, str]) -> Options:
    return Options(
        language=form.get("list_language") or None,
        swap="swap" in form,
        split={"True": True, "False": False}.get(form.get("split", "")),
        separator=form.get("separator") or None,
        encoding=form.get("encoding") if form.get("encoding") in preview.ENCODINGS else None,
        header="no_title" not in form,
    )
