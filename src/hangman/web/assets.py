"""Styles, scripts and scenes. All are looked up in tables, so no request names a file."""

from functools import cache, lru_cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hangman.art import scenes
from hangman.art.palette import DARK, LIGHT, Palette
from hangman.web.state import OUTCOMES

KINDS = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
KEEP = {"cache-control": "max-age=3600"}
SCENE_HEADERS = KEEP | {"content-security-policy": "default-src 'none'; style-src 'unsafe-inline'"}


@cache
def assets() -> dict[str, str]:
    files = Path(__file__).with_name("static").iterdir()
    found = {file.name: file.read_text("utf-8") for file in files if file.suffix in KINDS}
    dark = f"@media screen and (prefers-color-scheme: dark) {{ {_variables(DARK)} }}"
    return found | {"colours.css": f"{_variables(LIGHT)}\n{dark}"}


def _variables(palette: Palette) -> str:
    colours = {name: value for name, value in palette._asdict().items() if name != "night"}
    lines = "".join(f"--{name.replace('_', '-')}: {value}; " for name, value in colours.items())
    return f":root {{ {lines}color-scheme: {'dark' if palette.night else 'light'} }}"


async def asset(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in assets():
        raise HTTPException(404)
    return Response(assets()[name], media_type=KINDS[Path(name).suffix], headers=KEEP)


async def scene(request: Request) -> Response:
    name, light, outcome, percent = request.path_params.values()
    return Response(_still(name, light, outcome, percent), 200, SCENE_HEADERS, KINDS[".svg"])


@lru_cache(maxsize=256)
def _still(name: str, light: str, outcome: str, percent: str) -> str:
    is_share = percent in map(str, range(101))
    if name not in scenes.scene_names() or outcome not in OUTCOMES or not is_share:
        raise HTTPException(404)
    return scenes.still(name, int(percent) / 100, OUTCOMES[outcome], light == "night")


ROUTES = [Route("/static/{name}", asset), Route("/scene/{name}/{light}/{outcome}/{percent}", scene)]
