"""The word lists that the solver is measured on, from Debian's packages."""

import re
from pathlib import Path

WAMERICAN = Path("/usr/share/dict/american-english")


def plain_words(path: Path, package: str) -> list[str]:
    if not path.exists():
        raise SystemExit(f"{path} is missing: install Debian's {package} 2020.12.07.")
    return re.findall(r"^[a-z]{3,}$", path.read_text(encoding="utf-8", errors="replace"), re.M)


def read_w() -> list[str]:
    """W: the 63,737 plain words of wamerican."""
    return plain_words(WAMERICAN, "wamerican")
