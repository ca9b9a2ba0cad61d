"""The Tk front end. Start with `app.py`."""

from importlib import import_module
from typing import Any, NoReturn

NEEDS = {"tkinter": "on Debian, install python3-tk", "resvg_py": "install resvg-py again"}


def needing_tk(module: str, name: str) -> Any:
    """That name from a module here. On a Python that can open no window, only calling it fails."""
    try:
        for needed in NEEDS:
            import_module(needed)
    except ImportError:

        def refuse(*arguments: object, **options: object) -> NoReturn:
            raise ImportError(f"A window needs {needed}: {NEEDS[needed]}.")

        return refuse
    return getattr(import_module(f"{__name__}.{module}"), name)
