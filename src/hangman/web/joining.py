"""The first page, and joining a class game from it."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from hangman.classroom.class_game import ClassGame
from hangman.classroom.door import NeedsCode
from hangman.game.errors import Mistake
from hangman.menus import choices
from hangman.progress.players import folded
from hangman.text import Text, _
from hangman.text.catalogues import first_spoken, use_language
from hangman.web.cookies import (
    JOINED_AS,
    LANGUAGE,
    digest,
    new_token,
    pupil_token,
    with_cookie,
    with_cookies,
)
from hangman.web.fixed_words import FIXED_WORDS
from hangman.web.pages import go_to, page, read_form, school_of
from hangman.web.playing import OWN, prepare, seat_of, visit_of
from hangman.words.entry import tidy

TOO_MANY = _("Too many wrong codes. Wait a minute.")


async def front_page(request: Request) -> Response:
    if not school_of(request).open_games:
        shell = page("play", path=f"/play/{OWN}", exit="", is_pupil=False, is_front=True)
        return with_cookies(shell, request)
    form = dict(request.query_params)
    is_asked = form.get("code") and not _are_too_many(request, pupil_token(request))
    game = _game_of(request, form) if is_asked else None
    return _join_page(request, form, game=game, needs_code="personal" in form)


async def join(request: Request) -> Response:
    form, token = await read_form(request), pupil_token(request)
    if _are_too_many(request, token):
        return _join_page(request, form, 429, TOO_MANY)
    if (game := _game_of(request, form)) is None:
        return _join_page(request, form, 404, _("No game has that code. Check the board."))
    if not (name := form.get("nickname", "")) and game.lesson.class_id:
        return _join_page(request, form, game=game)
    plain_name = folded(tidy(name))
    # Counted by the name, since a guesser can always pass for another browser.
    seat, personal = f"{game.code} {plain_name[:40]}", form.get("personal", "")
    if personal and _are_too_many(request, seat):
        return _join_page(request, form, 429, TOO_MANY, game, needs_code=True)
    who = digest(f"{game.lesson.class_id} {plain_name}")
    if request.cookies.get(JOINED_AS, who) != who and not game.pupil_at(token):
        # The last pupil's places stay theirs. A second tap gets this token too, but they cannot.
        token = digest(school_of(request).teacher_token + token + who)
    try:
        game.join(token, name, personal)
    except Mistake as mistake:
        if (needs_code := isinstance(mistake, NeedsCode)) and personal:
            request.app.state.wrong_codes.add(seat, _address(request))
        return _join_page(request, form, 400, mistake.message, game, needs_code)
    prepare(game)
    return with_cookie(with_cookies(go_to(f"/play/{game.code}"), request, token), JOINED_AS, who)


async def topics(request: Request) -> Response:
    names = choices.topics(request.path_params["language"])
    return JSONResponse([(pack, str(name)) for pack, name in names.items()])


async def choose_language(request: Request) -> Response:
    code = first_spoken([request.path_params["language"]])
    return with_cookie(Response(status_code=204), LANGUAGE, code)


async def fixed_words(request: Request) -> Response:
    use_language(first_spoken([request.path_params["language"]]))
    return JSONResponse({name: str(words) for name, words in FIXED_WORDS.items()})


async def leave(request: Request) -> Response:
    """For a shared tablet: the next pupil is somebody else."""
    return with_cookies(go_to(f"/?{request.query_params}"), request, pupil=new_token())


async def board(request: Request) -> Response:
    try:
        seat = seat_of(request)
    except HTTPException as refusal:  # The code in the address is ready for joining.
        return _join_page(request, request.path_params, 403, refusal.detail)
    if isinstance(seat, str):
        shell = page("play", path=request.url.path, exit="", is_pupil=False, is_front=False)
    else:
        game, pupil = seat
        code = None if game.lesson.class_id else game.door.seats[pupil.player.id].code
        shell = page("pupil", path=request.url.path, name=pupil.player.name, personal=code)
    return with_cookies(shell, request)


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def _are_too_many(request: Request, who: str) -> bool:
    return bool(request.app.state.wrong_codes.are_too_many(who, _address(request)))


def _game_of(request: Request, form: dict[str, str]) -> ClassGame | None:
    if not (game := school_of(request).joinable(form.get("code", ""))):
        request.app.state.wrong_codes.add(pupil_token(request), _address(request))
    return game


def _join_page(
    request: Request,
    form: dict[str, str],
    status: int = 200,
    error: Text = "",
    game: ClassGame | None = None,
    needs_code: bool = False,
) -> Response:
    """A class's names are shown only for the right code of its `game`."""
    games, token = school_of(request).open_games, pupil_token(request)
    joined = [(it, pupil.player) for it in games if (pupil := it.pupil_at(token))]
    form.setdefault("code", next((it.code for it, _pupil in joined), ""))
    values = {"games": games, "joined": joined, "form": form, "error": error}
    values |= {"roster": game and game.roster, "needs_code": needs_code}
    values["again"] = f"/?code={game.code if game else ''}{'&personal' * needs_code}"
    response = page("front", status, has_own=visit_of(request).unfinished, **values)
    # The token is set before the form is sent, so that sending it twice joins once.
    return with_cookies(response, request)


ROUTES = [
    Route("/", front_page),
    Route("/join", join, methods=["POST"]),
    Route("/leave", leave, methods=["POST"]),
    Route("/topics/{language}", topics),
    Route("/language/{language}", choose_language, methods=["POST"]),
    Route("/words/{language}", fixed_words),
    Route("/play/{code}", board),
]
