"""Playing in a browser: a pupil's match, or a visit that is the browser's own."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from weakref import WeakKeyDictionary

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hangman.art.scenes import known_scene
from hangman.classroom.class_game import ClassGame
from hangman.match.match import Match
from hangman.match.mode import COACH
from hangman.match.page import HOME, Help, Move, Page
from hangman.match.setup import Setup
from hangman.menus.visit import LOOK, Visit
from hangman.progress.players import Household
from hangman.progress.records import Records
from hangman.text import _
from hangman.web.cookies import PUPIL, household_token, with_cookies
from hangman.web.pages import go_to, read_form, school_of
from hangman.web.state import as_json, read_move
from hangman.words.packs import find_pack

OWN = "me"  # In place of a game's code.
SOLO_WORDS = 10
THINKER = ThreadPoolExecutor(1)  # Suggestions wait for each other, and nobody waits for them.
TURNS: WeakKeyDictionary[Match | Visit, asyncio.Lock] = WeakKeyDictionary()


@lru_cache(maxsize=256)  # One that makes way has lost nothing: it is all in the records.
def _visit(records: Records, token: str) -> Visit:
    return Visit(Household(records, f"browser {token}"), lacks=("dark", "animation"))


def visit_of(request: Request) -> Visit:
    return _visit(school_of(request).records, household_token(request))


def seat_of(request: Request) -> tuple[ClassGame, Match] | str:
    """The pupil whom the address names, or else a place in the browser's own visit."""
    code = request.path_params["code"]
    if code == OWN:
        return HOME
    game = school_of(request).find(code)
    if game and (pupil := game.pupils.get(request.cookies.get(PUPIL, ""))):
        return game, pupil
    if place := visit_of(request).place_of(code):
        return place
    raise HTTPException(403, str(_("You are not in this game, or it has been deleted.")))


async def play(request: Request) -> Response:
    """Makes the move, if one is sent, and says how things stand."""
    seat = seat_of(request)
    move: Move
    move, id, number, place = LOOK, "", 0, request.query_params.get("place", "")
    if request.method == "POST":
        move, id, number, place = read_move(await request.body())
    sent = move, id, number if id else None
    voices = request.query_params.get("voices", "").split(",").__contains__
    turn: Match | Visit
    send: Callable[[], Page]
    if isinstance(seat, str):
        turn = visit = visit_of(request)
        visit.voices = voices
        send = partial(visit.send, place or seat, *sent)
    else:
        seat[1].can_speak = voices
        turn, send = seat[1], partial(seat[0].send, seat[1], *sent)
    async with TURNS.setdefault(turn, asyncio.Lock()):
        if isinstance(move, Help) or move[:1] == COACH.move[:1]:
            page = await asyncio.wrap_future(THINKER.submit(send))
        else:
            page = await run_in_threadpool(send) if isinstance(seat, str) else send()
    return Response(as_json(page), media_type="application/json")


async def solo(request: Request) -> Response:
    """Ten built-in words, straight from a form."""
    form, visit = await read_form(request), visit_of(request)
    language, code = form.get("language", "en"), school_of(request).new_code()
    pack = find_pack(form["pack"], language) if form.get("pack") else None
    if "scene" in form:
        visit.player.remember(scene=known_scene(form["scene"]))
    setup = Setup(
        language=pack.partition("/")[0] if pack else language, pack=pack, rounds=SOLO_WORDS
    )
    await run_in_threadpool(visit.start, setup, code)
    return with_cookies(go_to(f"/play/{code}"), request)


ROUTES = [
    Route("/solo", solo, methods=["POST"]),
    Route("/play/{code}/state", play),
    Route("/play/{code}/move", play, methods=["POST"]),
]
