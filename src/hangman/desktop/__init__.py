"""The Tk front end. Start with `app.py`."""

from importlib import import_module
from typing import Any, NoReturn


def needing_tk(module: str, name: str) -> Any:
    """That name from a module here. On a Python with no tkinter, only calling it fails."""
    try:
        import_module("tkinter")
    except ImportError:

        def refuse(*arguments: object, **options: object) -> NoReturn:
            raise ImportError("A window needs tkinter: on Debian, install python3-tk.")

        return refuse
    return getattr(import_module(f"{__name__}.{module}"), name)
