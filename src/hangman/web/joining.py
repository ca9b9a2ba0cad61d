"""The first page, and joining a class game from it."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from hangman.game.errors import Mistake
from hangman.menus import choices
from hangman.text import Text, _
from hangman.web.cookies import new_token, pupil_token, with_cookies
from hangman.web.pages import go_to, page, read_form, school_of
from hangman.web.playing import OWN, seat_of, visit_of


async def front_page(request: Request) -> Response:
    if school_of(request).open_games:
        return _join_page(request, dict(request.query_params))
    return with_cookies(
        page("play", path=f"/play/{OWN}", exit="", is_pupil=False, is_front=True), request
    )


async def join(request: Request) -> Response:
    form, token = await read_form(request), pupil_token(request)
    wrong_codes = request.app.state.wrong_codes
    address = request.client.host if request.client else ""
    if wrong_codes.are_too_many(token, address):
        return _join_page(request, form, 429, _("Too many wrong codes. Wait a minute."))
    game = school_of(request).joinable(form.get("code", "")[:40])
    if game is None:
        wrong_codes.add(token, address)
        return _join_page(request, form, 404, _("No game has that code. Check the board."))
    try:
        game.join(token, form.get("nickname", ""))
    except Mistake as mistake:
        return _join_page(request, form, 400, mistake.message)
    return with_cookies(go_to(f"/play/{game.code}"), request)


async def topics(request: Request) -> Response:
    names = choices.topics(request.path_params["language"])
    return JSONResponse([(pack, str(name)) for pack, name in names.items()])


async def leave(request: Request) -> Response:
    """For a shared tablet: the next pupil is somebody else."""
    return with_cookies(go_to(f"/?{request.query_params}"), request, pupil=new_token())


async def board(request: Request) -> Response:
    try:
        is_pupil = not isinstance(seat_of(request), str)
    except HTTPException as refusal:  # The code in the address is ready for joining.
        return _join_page(request, request.path_params, 403, refusal.detail)
    shell = page(
        "play", path=request.url.path, exit="/" * is_pupil, is_pupil=is_pupil, is_front=False
    )
    return with_cookies(shell, request)


def _join_page(
    request: Request, form: dict[str, str], status: int = 200, error: Text = ""
) -> Response:
    games, token = school_of(request).open_games, pupil_token(request)
    joined = [(game, game.pupils[token].player) for game in games if token in game.pupils]
    form.setdefault("code", next((game.code for game, _pupil in joined), ""))
    has_own = visit_of(request).unfinished
    response = page(
        "front", status, games=games, joined=joined, has_own=has_own, form=form, error=error
    )
    # The token is set before the form is sent, so that sending it twice joins once.
    return with_cookies(response, request)


ROUTES = [
    Route("/", front_page),
    Route("/join", join, methods=["POST"]),
    Route("/leave", leave, methods=["POST"]),
    Route("/topics/{language}", topics),
    Route("/play/{code}", board),
]
