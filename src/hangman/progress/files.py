"""The store as files: where they are, taking turns at them, and setting them aside."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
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


def is_same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)


@contextmanager
def turn_at(path: Path, patience: float) -> Iterator[None]:
    """Keeps other games from opening or renaming the store. A killed game's turn ends with it."""
    deadline = time.monotonic() + patience
    with path.with_suffix(".lock").open("ab", buffering=0) as file:
        while not _lock(file.fileno()):
            if time.monotonic() > deadline:
                raise TimeoutError
            time.sleep(0.005)
        yield


def set_aside(path: Path) -> Path:
    """Renames a closed store and its logs. Only in one's turn, so that the name stays free."""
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


def _lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
