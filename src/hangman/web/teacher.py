"""The teacher's routes. The guard lets nothing into /teacher without the teacher's token."""

import io
from collections.abc import Sequence

import segno
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hangman.classroom.class_game import ClassGame
from hangman.classroom.lesson import Lesson
from hangman.classroom.worksheet import questions
from hangman.match.deck import alphabet_of
from hangman.text import _
from hangman.web.cookies import TEACHER, with_cookie
from hangman.web.lesson_form import read_lesson
from hangman.web.pages import go_to, page, read_form, school_of
from hangman.words.entry import Entry


async def home(request: Request) -> Response:
    school = school_of(request)
    if "token" in request.query_params:
        # It leaves the address bar, which the class may be looking at.
        return with_cookie(go_to("/teacher"), TEACHER, school.teacher_token)
    return page("teacher", school=school)


async def use_list(request: Request) -> Response:
    lesson, words = await run_in_threadpool(read_lesson, await read_form(request))
    match request.path_params["action"]:
        case "preview":
            return page("preview", words=words)
        case "start":
            return go_to(f"/teacher/{school_of(request).start(lesson, words.entries).code}")
        case "worksheet":  # Paper takes a list of any length, and the class must not wait for it.
            return await run_in_threadpool(_worksheet, lesson, words.entries)
    raise HTTPException(404)


async def show(request: Request) -> Response:
    game, addresses = _game(request), request.app.state.addresses
    match request.path_params.get("view", "private"):
        case "private" | "projector" | "private-live" | "projector-live" as view:
            return page(view, game=game, addresses=addresses, school=school_of(request))
        case "worksheet":
            return _worksheet(game.lesson, game.words)
        case "results.csv":
            download = {"content-disposition": f'attachment; filename="hangman-{game.code}.csv"'}
            return Response(game.results_csv(), media_type="text/csv", headers=download)
        case "qr.svg":
            svg = io.BytesIO()
            qr = segno.make_qr(addresses.invitation(game.code))
            qr.save(svg, kind="svg", light="#fff", border=3, omitsize=True)
            return Response(svg.getvalue(), media_type="image/svg+xml")
    raise HTTPException(404)


async def change(request: Request) -> Response:
    form, game = await read_form(request), _game(request)
    match request.path_params["action"]:
        case "remove":
            game.remove(form.get("nickname", ""))
        case "end":
            game.end()
        case "delete":
            school_of(request).delete(game)
            return go_to("/teacher")
        case _:
            raise HTTPException(404)
    return go_to(f"/teacher/{game.code}")


def _game(request: Request) -> ClassGame:
    game = school_of(request).find(request.path_params["code"])
    if game is None:
        raise HTTPException(404, str(_("There is no such game. It may have been deleted.")))
    return game


def _worksheet(lesson: Lesson, words: Sequence[Entry]) -> Response:
    direction = "rtl" if alphabet_of(lesson.language).right_to_left else "ltr"
    asked = questions(words, lesson.language)
    return page("worksheet", lesson=lesson, words=words, questions=asked, direction=direction)


ROUTES = [
    Route("/teacher", home),
    Route("/teacher/{action}", use_list, methods=["POST"]),
    Route("/teacher/{code}", show),
    Route("/teacher/{code}/{view}", show),
    Route("/teacher/{code}/{action}", change, methods=["POST"]),
]
