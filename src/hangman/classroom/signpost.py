"""How others know that a server is running on this data, and where."""

from pathlib import Path

from filelock import FileLock

from hangman.progress.files import default_path

PORT = 8642


def signpost() -> Path:
    """The file in which a server leaves the pupils' address."""
    return default_path().with_name("server.txt")


def server_lock() -> FileLock:
    """Entering it raises Timeout while a server holds it."""
    return FileLock(signpost().with_suffix(".lock"), timeout=0)
