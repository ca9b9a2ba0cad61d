"""The pupil's routes. A browser is known by a random token in a cookie."""

import asyncio
import json
import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from weakref import WeakKeyDictionary

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from hangman.game.errors import Mistake
from hangman.game.keeper import MAX_CHARACTERS
from hangman.play.class_game import LONGEST_NICKNAME, ClassGame
from hangman.play.deck import built_in_deck
from hangman.play.menus import language_names, topic_names
from hangman.play.pupil import Pupil
from hangman.play.scenes import DEFAULT_SCENE, scene_names
from hangman.web.pages import form_texts, go_to, page, school_of, with_cookie
from hangman.web.state import state_of
from hangman.words.entry import tidy
from hangman.words.packs import find_pack

COOKIE = "hangman_pupil"
THINKER = ThreadPoolExecutor(1)  # Suggestions wait for each other, and nobody waits for them.
TURNS: WeakKeyDictionary[Pupil, asyncio.Lock] = WeakKeyDictionary()


async def front_page(request: Request) -> Response:
    return _front_page(request, _token(request), dict(request.query_params))


async def join(request: Request) -> Response:
    form, token = await form_texts(request), _token(request)
    wrong_codes, address = (
        request.app.state.wrong_codes,
        request.client.host if request.client else "",
    )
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
    form, token = await form_texts(request), _token(request)
    language = form.get("language", "en")
    deck = built_in_deck(language, find_pack(form["pack"], language) if form.get("pack") else None)
    game = school_of(request).start_solo(token, deck, form.get("scene", DEFAULT_SCENE))
    return with_cookie(go_to(f"/play/{game.code}"), COOKIE, token)


async def topics(request: Request) -> Response:
    names = topic_names(request.path_params["language"])
    return JSONResponse([(pack or "", name) for pack, name in names.items()])


async def leave(request: Request) -> Response:
    """For a shared tablet: the next pupil is somebody else."""
    return with_cookie(go_to("/"), COOKIE, secrets.token_urlsafe(16))


async def board(request: Request) -> Response:
    try:
        game, pupil = _seat(request)
    except HTTPException:
        return go_to("/")
    return page("play", game=game, pupil=pupil)


async def state(request: Request) -> Response:
    game, pupil = _seat(request)
    async with TURNS.setdefault(pupil, asyncio.Lock()):
        return JSONResponse(state_of(game, pupil))


async def move(request: Request) -> Response:
    game, pupil = _seat(request)
    text, move_id, number = _read_move(await request.body())
    async with TURNS.setdefault(pupil, asyncio.Lock()):
        if pupil.is_slow(text):
            await asyncio.wrap_future(THINKER.submit(game.play, pupil, text, move_id, number))
        else:
            game.play(pupil, text, move_id, number)
        return JSONResponse(state_of(game, pupil))


def _read_move(body: bytes) -> tuple[str, str, int]:
    try:
        sent = json.loads(body)
    except (ValueError, RecursionError):
        sent = None
    match sent:
        case {"move": str(text), "id": str(move_id), "number": int(number)} if len(move_id) <= 40:
            return tidy(text[:MAX_CHARACTERS]), move_id, number
    raise Mistake('A move is JSON with "move", "id" and "number".')


def _token(request: Request) -> str:
    token = request.cookies.get(COOKIE, "")
    return token if re.fullmatch(r"[\w-]{22}", token, re.ASCII) else secrets.token_urlsafe(16)


def _seat(request: Request) -> tuple[ClassGame, Pupil]:
    game = school_of(request).games.get(request.path_params["code"])
    pupil = game.pupils.get(request.cookies.get(COOKIE, "")) if game else None
    if game is None or pupil is None:
        raise HTTPException(403, "You are not in this game. Join it from the first page.")
    return game, pupil


def _front_page(
    request: Request, token: str, form: dict[str, str], status: int = 200, error: str = ""
) -> Response:
    games = [game for game in school_of(request).games.values() if game.is_open]
    response = page(
        "front",
        status,
        has_class=any(not game.solo for game in games),
        joined=[(game, game.pupils[token]) for game in games if token in game.pupils],
        form=form,
        error=error,
        longest=LONGEST_NICKNAME,
        languages=language_names(),
        topics=topic_names("en"),
        scenes=scene_names(),
        scene=DEFAULT_SCENE,
    )
    # The token is set before the form is sent, so that sending it twice joins once.
    return with_cookie(response, COOKIE, token)


ROUTES = [
    Route("/", front_page),
    Route("/join", join, methods=["POST"]),
    Route("/solo", solo, methods=["POST"]),
    Route("/leave", leave, methods=["POST"]),
    Route("/topics/{language}", topics),
    Route("/play/{code}", board),
    Route("/play/{code}/state", state),
    Route("/play/{code}/move", move, methods=["POST"]),
]
