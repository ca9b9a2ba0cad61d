"""The teacher's form: a list that is pasted, uploaded or built in, and how it is to be played."""

from pathlib import PurePath

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile
from starlette.requests import Request

from hangman.game.errors import Mistake
from hangman.play import preview
from hangman.play.deck import built_in_deck
from hangman.play.pupil import Lesson
from hangman.play.scenes import DEFAULT_SCENE
from hangman.play.school import check
from hangman.web.pages import form_texts
from hangman.words.entry import tidy
from hangman.words.packs import find_pack
from hangman.words.reader import read_list
from hangman.words.reading import Options, WordList

LONGEST_TITLE = 60


async def read_lesson(request: Request) -> tuple[Lesson, WordList]:
    form = await form_texts(request)
    if form.get("source") == "pack":
        deck = built_in_deck("en", find_pack(form.get("pack", ""), "en"))
        name, words = deck.title, WordList(list(deck.entries), [], [], deck.language)
    else:
        file_name, data = "The text", form.get("text", "").encode(errors="replace")
        name = "Our words"
        if form.get("source") == "file":
            upload = (await request.form()).get("file")
            if not isinstance(upload, UploadFile) or not upload.filename:
                raise Mistake("Choose a file first.")
            file_name, data = upload.filename, await upload.read()
            name = PurePath(file_name).stem
        words = await run_in_threadpool(read_list, data, file_name, _options(form))
    lesson = Lesson(
        title=tidy(form.get("title") or name)[:LONGEST_TITLE],
        language=words.language,
        entries=words.entries,
        rules=form.get("rules", "classic"),
        scene=form.get("scene", DEFAULT_SCENE),
        help="help" in form,
    )
    check(lesson)
    return lesson, words


def _options(form: dict[str, str]) -> Options:
    encoding = form.get("encoding") if form.get("source") == "file" else None
    return Options(
        language=form.get("list_language") or None,
        swap="swap" in form,
        split={"True": True, "False": False}.get(form.get("split", "")),
        separator=form.get("separator") or None,
        encoding=encoding if encoding in preview.ENCODINGS else None,
        header="no_title" not in form,
    )
