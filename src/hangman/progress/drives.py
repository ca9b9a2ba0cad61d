"""Telling this computer's own disks from a network's."""

import os
import sys
from functools import cache
from pathlib import Path

DRIVE_FIXED = 3


@cache
def is_local(folder: Path) -> bool:
    """False too if the system cannot say."""
    if sys.platform == "emscripten":
        return False
    try:
        if sys.platform == "win32":
            from ctypes import windll

            return bool(windll.kernel32.GetDriveTypeW(folder.resolve().anchor) == DRIVE_FIXED)
        # With -l, df fails for a folder that is not on a local disk, on Linux and macOS alike.
        quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
        df = os.posix_spawn("/bin/df", ("df", "-l", folder), {}, file_actions=quiet)
        return os.waitpid(df, 0)[1] == 0
    except OSError:
        return False
