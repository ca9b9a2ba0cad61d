"""The store as files: where they are, and setting them aside."""

import os
from itertools import count
from pathlib import Path

ENDINGS = ("-wal", "-shm", "-journal", "")  # The store comes last: SQLite deletes a stray log.


def default_path() -> Path:
    folder = os.environ.get("HANGMAN_HOME")
    if not folder:
        from platformdirs import user_data_dir

        folder = user_data_dir("hangman-classroom", appauthor=False)
    return Path(folder, "progress.sqlite3")


def identity(path: Path) -> int | None:
    """What tells this file from a later one of the same name; None if there is none."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def set_aside(path: Path, damaged: int | None) -> Path | None:
    """Renames a closed store and its logs, unless another game has just done so."""
    from filelock import FileLock  # Slow to import, and seldom needed.

    with FileLock(path.with_suffix(".lock"), timeout=5):
        if identity(path) != damaged:
            return None
        names = (f"{path.stem}-damaged-{number}{path.suffix}" for number in count(1))
        aside = next(
            aside
            for aside in map(path.with_name, names)
            if not any(os.path.lexists(f"{aside}{ending}") for ending in ENDINGS)
        )
        for ending in ENDINGS:
            if (file := Path(f"{path}{ending}")).exists():
                file.rename(f"{aside}{ending}")
    return aside
