"""Each request's own language of the menus."""

import re
from functools import lru_cache

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from hangman.text.catalogues import first_spoken, use_language
from hangman.web.cookies import LANGUAGE
from hangman.words.languages import find_language


class InOwnLanguage:
    """The globe's choice, else what the server was asked for, else the browser's, else its own."""

    def __init__(self, app: ASGIApp, asked: str | None, own: str) -> None:
        self._app, self._asked, self._own = app, asked, own

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        chosen = request.cookies.get(LANGUAGE)
        use_language(first_spoken([chosen, self._asked, *browser_languages(request), self._own]))
        await self._app(scope, receive, send)


def browser_languages(request: Request) -> list[str]:
    """The most wanted first."""
    return _ranked(request.headers.get("accept-language", "")[:200])


@lru_cache(maxsize=64)
def _ranked(header: str) -> list[str]:
    found = re.findall(r"([a-z][\w-]*)\s*(?:;\s*q=(\d(?:\.\d+)?))?", header.lower())
    ranked = sorted(found, key=lambda it: -float(it[1] or 1))
    return [find_language(tag).code for tag, weight in ranked if float(weight or 1)]
