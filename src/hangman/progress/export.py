"""CSV that opens properly in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence

from hangman.progress.store import Played

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
HEADER = ("day", "mode", "language", "topic", "word", "clue", "rules", "moves", "misses", "helped")


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO(newline="")
    csv.writer(text).writerows(map(_inert, row) for row in (header, *rows))
    return text.getvalue().encode("utf-8-sig", errors="replace")


def history_csv(history: Iterable[Played]) -> bytes:
    return csv_bytes((*HEADER, "result"), map(_row, history))


def _row(round: Played) -> list[object]:
    cells = round._asdict() | {"moves": " ".join(round.moves)}
    return [*(cells[name] for name in HEADER), "won" if round.won else "lost"]


def _inert(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell
