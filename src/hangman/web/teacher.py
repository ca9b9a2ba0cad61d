"""The teacher's routes. The guard lets nothing into /teacher without the teacher's token."""

import io

import segno
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hangman.play import menus, preview
from hangman.play.class_game import ClassGame
from hangman.play.deck import alphabet_of
from hangman.play.pupil import Lesson
from hangman.play.scenes import DEFAULT_SCENE, scene_names
from hangman.play.worksheet import questions
from hangman.web.guard import TEACHER_COOKIE
from hangman.web.lesson_form import read_lesson
from hangman.web.pages import form_texts, go_to, page, school_of, with_cookie


async def home(request: Request) -> Response:
    school = school_of(request)
    if "token" in request.query_params:
        # It leaves the address bar, which the class may be looking at.
        return with_cookie(go_to("/teacher"), TEACHER_COOKIE, school.teacher_token)
    return page(
        "teacher",
        games=school.class_games,
        is_saving=school.store.database.lasting,
        menus=menus,
        preview=preview,
        scenes=scene_names(),
        scene=DEFAULT_SCENE,
    )


async def preview_list(request: Request) -> Response:
    _, words = await read_lesson(request)
    return page("preview", words=words, preview=preview)


async def start(request: Request) -> Response:
    lesson, _ = await read_lesson(request)
    return go_to(f"/teacher/{school_of(request).start(lesson).code}")


async def worksheet_of_form(request: Request) -> Response:
    lesson, _ = await read_lesson(request)
    return _worksheet(lesson)


async def show(request: Request) -> Response:
    game, addresses = _game(request), request.app.state.addresses
    match request.path_params.get("view", "private"):
        case "private" | "projector" | "private-live" | "projector-live" as view:
            is_saving = school_of(request).store.database.lasting
            return page(view, game=game, addresses=addresses, is_saving=is_saving)
        case "worksheet":
            return _worksheet(game.lesson)
        case "results.csv":
            download = {"content-disposition": f'attachment; filename="hangman-{game.code}.csv"'}
            return Response(game.results_csv(), media_type="text/csv", headers=download)
        case "qr.svg":
            svg = io.BytesIO()
            qr = segno.make_qr(f"{addresses.pupils}/?code={game.code}")
            qr.save(svg, kind="svg", light="#fff", border=3, omitsize=True)
            return Response(svg.getvalue(), media_type="image/svg+xml")
    raise HTTPException(404)


async def change(request: Request) -> Response:
    form, game = await form_texts(request), _game(request)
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
    game = school_of(request).games.get(request.path_params["code"])
    if game is None:
        raise HTTPException(404, "There is no such game. It may have been deleted.")
    return game


def _worksheet(lesson: Lesson) -> Response:
    direction = "rtl" if alphabet_of(lesson.language).right_to_left else "ltr"
    return page("worksheet", lesson=lesson, questions=questions(lesson), direction=direction)


ROUTES = [
    Route("/teacher", home),
    Route("/teacher/preview", preview_list, methods=["POST"]),
    Route("/teacher/start", start, methods=["POST"]),
    Route("/teacher/worksheet", worksheet_of_form, methods=["POST"]),
    Route("/teacher/{code}", show),
    Route("/teacher/{code}/{view}", show),
    Route("/teacher/{code}/{action}", change, methods=["POST"]),
]
