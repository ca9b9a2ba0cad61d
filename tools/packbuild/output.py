"""Writing packs."""

from collections.abc import Iterable, Mapping
from pathlib import Path

PACKS = Path(__file__).resolve().parents[2] / "src" / "hangman" / "data" / "packs"
CLUES = PACKS.parent / "clues"

Row = tuple[str, ...]


def write_pack(path: Path, rows: Iterable[Row]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes("".join("\t".join(row) + "\n" for row in sorted(rows)).encode())


def write_language(code: str, topics: Mapping[str, Iterable[Row]]) -> None:
    """Replace all of a language's packs, so that a dropped topic does not linger."""
    folder = PACKS / code
    for path in folder.glob("*.tsv"):
        if path.stem not in topics:
            path.unlink()
    for topic, rows in topics.items():
        write_pack(folder / f"{topic}.tsv", rows)
    if not topics and folder.exists():
        folder.rmdir()
