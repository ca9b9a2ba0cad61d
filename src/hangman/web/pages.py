"""Making responses."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from hangman.play.school import School
from hangman.play.view import counted

TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals["counted"] = counted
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


async def form_texts(request: Request) -> dict[str, str]:
    """A form's text fields. Its files are still in `request.form()`."""
    form = await request.form(max_files=1, max_fields=20, max_part_size=5 << 20)
    return {name: value for name, value in form.items() if isinstance(value, str)}
