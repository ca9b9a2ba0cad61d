"""The pupil's routes. A browser is known by a random token in a cookie."""

import asyncio
import json
import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from weakref import WeakKeyDictionary

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from hangman.game.errors import Mistake
from hangman.game.keeper import MAX_CHARACTERS
from hangman.play.class_game import ClassGame
from hangman.play.menus import topic_names
from hangman.play.pupil import Pupil
from hangman.play.scenes import DEFAULT_SCENE
from hangman.web.lesson_form import chosen_deck
from hangman.web.pages import go_to, page, read_form, school_of, with_cookie
from hangman.web.state import state_of
from hangman.words.entry import tidy

COOKIE = "hangman_pupil"
THINKER = ThreadPoolExecutor(1)  # Suggestions wait for each other, and nobody waits for them.
TURNS: WeakKeyDictionary[Pupil, asyncio.Lock] = WeakKeyDictionary()


async def front_page(request: Request) -> Response:
    return _front_page(request, _token(request), dict(request.query_params))


async def join(request: Request) -> Response:
    (form, _), token = await read_form(request), _token(request)
    wrong_codes = request.app.state.wrong_codes
    address = request.client.host if request.client else ""
    if wrong_codes.are_too_many(token, address):
        return _front_page(request, token, form, 429, "Too many wrong codes. Wait a minute.")
    game = school_of(request).joinable(form.get("code", "")[:40])
    if game is None:
        wrong_codes.add(token, address)
        return _front_page(request, token, form, 404, "No game has that code. Check the board.")
    try:
        game.join(token, form.get("nickname", ""))
    except Mistake as mistake:
        return _front_page(request, token, form, 400, str(mistake))
    return with_cookie(go_to(f"/play/{game.code}"), COOKIE, token)


async def solo(request: Request) -> Response:
    (form, _), token = await read_form(request), _token(request)
    game = school_of(request).start_solo(token, chosen_deck(form), form.get("scene", DEFAULT_SCENE))
    return with_cookie(go_to(f"/play/{game.code}"), COOKIE, token)


async def topics(request: Request) -> Response:
    names = topic_names(request.path_params["language"])
    return JSONResponse([(pack or "", name) for pack, name in names.items()])


async def leave(request: Request) -> Response:
    """For a shared tablet: the next pupil is somebody else."""
    return with_cookie(go_to(f"/?{request.query_params}"), COOKIE, secrets.token_urlsafe(16))


async def board(request: Request) -> Response:
    try:
        return page("play", game=_seat(request)[0])
    except HTTPException as refusal:  # The code in the address is ready for joining.
        return _front_page(request, _token(request), request.path_params, 403, refusal.detail)


async def play(request: Request) -> Response:
    """Makes the move, if one is sent, and says how things stand."""
    game, pupil = _seat(request)
    move = _read_move(await request.body()) if request.method == "POST" else None
    async with TURNS.setdefault(pupil, asyncio.Lock()):
        if move and pupil.is_slow(move[0]):
            await asyncio.wrap_future(THINKER.submit(game.play, pupil, *move))
        elif move:
            game.play(pupil, *move)
        return JSONResponse(state_of(game, pupil))


def _read_move(body: bytes) -> tuple[str, str, int]:
    with suppress(ValueError, RecursionError):
        match json.loads(body):
            case {"move": str(text), "id": str(name), "number": int(number)} if len(name) <= 40:
                return tidy(text[:MAX_CHARACTERS]), name, number
    raise Mistake('A move is JSON with "move", "id" and "number".')


def _token(request: Request) -> str:
    token = request.cookies.get(COOKIE, "")
    return token if re.fullmatch(r"[\w-]{22}", token, re.ASCII) else secrets.token_urlsafe(16)


def _seat(request: Request) -> tuple[ClassGame, Pupil]:
    game = school_of(request).games.get(request.path_params["code"])
    pupil = game.pupils.get(request.cookies.get(COOKIE, "")) if game else None
    if game is None or pupil is None:
        raise HTTPException(403, "You are not in this game, or it has been deleted.")
    return game, pupil


def _front_page(
    request: Request, token: str, form: dict[str, str], status: int = 200, error: str = ""
) -> Response:
    games = [game for game in school_of(request).games.values() if game.is_open]
    joined = [(game, game.pupils[token]) for game in games if token in game.pupils]
    form.setdefault("code", next((game.code for game, _ in joined if not game.solo), ""))
    response = page("front", status, games=games, joined=joined, form=form, error=error)
    # The token is set before the form is sent, so that sending it twice joins once.
    return with_cookie(response, COOKIE, token)


ROUTES = [
    Route("/", front_page),
    Route("/join", join, methods=["POST"]),
    Route("/solo", solo, methods=["POST"]),
    Route("/leave", leave, methods=["POST"]),
    Route("/topics/{language}", topics),
    Route("/play/{code}", board),
    Route("/play/{code}/state", play),
    Route("/play/{code}/move", play, methods=["POST"]),
]
