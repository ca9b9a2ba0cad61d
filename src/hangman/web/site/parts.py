"""The parts that are fetched only when they are needed: each language, and some libraries.

Until then an empty file or folder stands in for a part, and to read it raises `Missing`. Python
cannot wait for the network here, so the worker fetches the part and makes the move again.
"""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any


class Missing(BaseException):
    """No handler of ordinary faults is to take it for one."""


class Parts:
    def __init__(self, root: Path, stand_ins: Mapping[str, Sequence[str]]) -> None:
        """`stand_ins` has the paths of each part. A folder's ends in a slash."""
        self._missing: dict[str, str] = {}
        for part, names in stand_ins.items():
            for name in names:
                path = root / name
                if not path.exists():
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.mkdir() if name.endswith("/") else path.touch()
                    self._missing[str(path)] = part
        sys.addaudithook(self._watch)

    def expect(self, part: str) -> None:
        """It is about to be unpacked."""
        self._missing = {path: it for path, it in self._missing.items() if it != part}

    def require(self, part: str) -> None:
        if part in self._missing.values():
            raise Missing(part)

    def _watch(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in ("open", "os.scandir", "os.listdir"):
            path = str(arguments[0])
            if part := self._missing.get(path) or self._missing.get(path.rpartition("/")[0]):
                raise Missing(part)
