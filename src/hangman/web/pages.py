"""Making responses."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from hangman.art import scenes
from hangman.classroom.school import MOST_WORDS, School
from hangman.menus import choices, new_list
from hangman.progress.players import LONGEST_NAME
from hangman.text import Text, _, ngettext

TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals.update(_=_, ngettext=ngettext, choices=choices, new_list=new_list, scenes=scenes)
TEMPLATES.globals.update(LONGEST_NAME=LONGEST_NAME, MOST_WORDS=MOST_WORDS)


def page(name: str, status: int = 200, **values: Any) -> Response:
    return HTMLResponse(TEMPLATES.get_template(f"{name}.html").render(values), status)


def problem(status: int, message: Text) -> Response:
    return page("problem", status, message=message)


def go_to(path: str) -> Response:
    return RedirectResponse(path, 303)


def school_of(request: Request) -> School:
    school: School = request.app.state.school
    return school


async def read_form(request: Request) -> dict[str, Any]:
    """The field of an upload holds the file's name, and `data` its bytes."""
    values: dict[str, Any] = {}
    data = b""
    async with request.form(max_files=1, max_fields=20, max_part_size=5 << 20) as form:
        for name, value in form.items():
            if isinstance(value, str):
                values[name] = value
            else:
                values[name], data = value.filename or "", await value.read()
    return values | {"data": data}
