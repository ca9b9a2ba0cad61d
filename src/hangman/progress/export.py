"""CSV that opens properly in a spreadsheet."""

import csv
import io
import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from hangman.game.errors import Mistake
from hangman.progress.files import ENDINGS, default_path
from hangman.progress.played import Played
from hangman.text import _

# Where a semicolon or a tab parts cells, what follows one starts a cell too.
FORMULA = re.compile(r'^(?=[=+\-@\t\r])|(?<=[;\t\r\n])(?=[ "]*[=+\-@])')
HEADER = ("day", "mode", "language", "topic", "word", "clue", "rules", "moves", "misses", "helped")


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO(newline="")
    csv.writer(text).writerows(map(_inert, row) for row in (header, *rows))
    return text.getvalue().encode("utf-8-sig", errors="replace")


def history_csv(history: Iterable[Played]) -> bytes:
    return csv_bytes((*HEADER, "result", "misspelt"), map(_row, history))


def list_csv(entries: Iterable[Sequence[object]]) -> bytes:
    return csv_bytes(("Word", "Clue", "Topic"), (entry[:3] for entry in entries))


def save_file(name: str, data: bytes) -> None:
    """A file that is already there stays whole unless all of the new one can be written."""
    path, store = Path(os.path.realpath(name)), os.path.realpath(default_path())
    if str(path) in (store + ending for ending in ENDINGS):
        raise Mistake("{name} holds your progress itself. Export to another file.", name=name)
    draft = Path(f"{path}.{os.getpid()}.part")
    try:
        if Path(name).exists() and not path.is_file():  # A pipe or a device is not to be replaced.
            Path(name).write_bytes(data)
            return
        if path.exists():
            path.open("ab").close()  # Replacing it would get round its being read-only.
        draft.write_bytes(data)
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        cause = _("Cannot write {name}: {why}. Export to another file.")
        raise Mistake(cause, name=name, why=error.strerror) from None


def _row(round: Played) -> list[object]:
    moves = ("?" if move.startswith("?") else move for move in round.moves)
    cells = round._asdict() | {"moves": " ".join(moves)}
    return [
        *(cells[name] for name in HEADER),
        "won" if round.won else "lost",
        " | ".join(round.typed),
    ]


def _inert(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    return FORMULA.sub("'", cell) if isinstance(cell, str) else cell
