"""Making responses."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from hangman.play import menus, preview, scenes
from hangman.play.class_game import LONGEST_NICKNAME
from hangman.play.school import MOST_WORDS, School
from hangman.play.view import counted

TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals.update(counted=counted, menus=menus, preview=preview, scenes=scenes)
TEMPLATES.globals.update(LONGEST_NICKNAME=LONGEST_NICKNAME, MOST_WORDS=MOST_WORDS)
COOKIE_SECONDS = 30 * 24 * 3600


def page(name: str, status: int = 200, **values: Any) -> Response:
    return HTMLResponse(TEMPLATES.get_template(f"{name}.html").render(values), status)


def problem(status: int, message: str) -> Response:
    return page("problem", status, message=message)


def go_to(path: str) -> Response:
    return RedirectResponse(path, 303)


def with_cookie(response: Response, name: str, value: str) -> Response:
    response.set_cookie(name, value, COOKIE_SECONDS, httponly=True, samesite="lax")
    return response


def school_of(request: Request) -> School:
    school: School = request.app.state.school
    return school


async def read_form(request: Request) -> tuple[dict[str, str], bytes]:
    """A form's fields and its upload's bytes. The field of an upload holds the file's name."""
    texts, upload = {}, b""
    async with request.form(max_files=1, max_fields=20, max_part_size=5 << 20) as form:
        for name, value in form.items():
            if isinstance(value, str):
                texts[name] = value
            else:
                texts[name], upload = value.filename or "", await value.read()
    return texts, upload
