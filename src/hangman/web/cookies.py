"""A browser is known by random tokens: one as a pupil, and one for its own players and lists."""

import re
import secrets
from hashlib import sha256

from starlette.requests import Request
from starlette.responses import Response

PUPIL, HOUSEHOLD, TEACHER = "hangman_pupil", "hangman_household", "hangman_teacher"
LANGUAGE, JOINED_AS = "hangman_language", "hangman_joined_as"
DAYS = {PUPIL: 30, JOINED_AS: 400, HOUSEHOLD: 400, TEACHER: 30, LANGUAGE: 400}


def pupil_token(request: Request) -> str:
    return _token(request, PUPIL) or request.scope.setdefault("new_token", new_token())


def household_token(request: Request) -> str:
    return _token(request, HOUSEHOLD) or pupil_token(request)


def new_token() -> str:
    return secrets.token_urlsafe(16)


def digest(text: str) -> str:
    """In the shape of a token."""
    return sha256(text.encode(errors="replace")).hexdigest()[:22]


def with_cookie(response: Response, name: str, value: str) -> Response:
    response.set_cookie(name, value, DAYS[name] * 24 * 3600, httponly=True, samesite="lax")
    return response


def with_cookies(response: Response, request: Request, pupil: str = "") -> Response:
    with_cookie(response, HOUSEHOLD, household_token(request))
    return with_cookie(response, PUPIL, pupil or pupil_token(request))


def _token(request: Request, name: str) -> str:
    token = request.cookies.get(name, "")
    return token if re.fullmatch(r"[\w-]{22}", token, re.ASCII) else ""
