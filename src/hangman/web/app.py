"""The application, and running it."""

import socket

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from hangman.game.errors import Mistake
from hangman.play.school import School
from hangman.web import assets, pupil, teacher
from hangman.web.guard import Guard
from hangman.web.network import Addresses
from hangman.web.pages import problem
from hangman.web.wrong_codes import WrongCodes
from hangman.words.entry import tidy


def serve(school: School, addresses: Addresses, listener: socket.socket) -> None:
    app = Starlette(
        routes=[*pupil.ROUTES, *teacher.ROUTES, *assets.ROUTES],
        middleware=[Middleware(Guard, addresses.host_names, school.teacher_token)],
        exception_handlers=dict.fromkeys((Mistake, HTTPException, ClientDisconnect), _explain),
    )
    app.state.school, app.state.addresses, app.state.wrong_codes = school, addresses, WrongCodes()
    config = uvicorn.Config(
        app,
        log_level="error",
        ws="none",
        lifespan="off",
        proxy_headers=False,  # There is no proxy, so nobody may claim another address.
        timeout_keep_alive=60,
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return problem(error.status_code, error.detail)
    return problem(400, tidy(str(error)))
