"""A list on paper, or as a file. A long one takes a while, and the class must not wait for it."""

from collections.abc import Sequence

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.responses import Response

from hangman.classroom.worksheet import questions
from hangman.match.deck import alphabet_of
from hangman.progress.export import list_csv
from hangman.web.pages import download, page
from hangman.words.clues import all_translated
from hangman.words.entry import Entry

WORDS_A_PAGE = 20


async def paper(kind: str, title: str, language: str, words: Sequence[Entry]) -> Response:
    words = all_translated(words, language)
    if kind == "words.csv":
        return download(f"{title}.csv", await run_in_threadpool(list_csv, words))
    if kind not in ("worksheet", "look-cover-write"):
        raise HTTPException(404)
    direction = "rtl" if alphabet_of(language).right_to_left else "ltr"
    about = {"title": title, "language": language, "direction": direction, "size": WORDS_A_PAGE}
    asked = questions(words, language)
    return await run_in_threadpool(page, kind, 200, words=words, questions=asked, **about)
