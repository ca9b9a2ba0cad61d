"""Printing results, for a person or for a program."""

import json
import sys
from collections.abc import Sequence
from typing import LiteralString

from hangman.text import Message, Text, _
from hangman.words.entry import tidy

LONGEST_TABLE = 2000  # Rows. Laying out more would take longer than reading them.


def remark(id: Message | LiteralString, /, **values: object) -> None:
    """A line for the person, on standard error, which leaves a pipe clean."""
    print(tidy(str(_(id, **values))), file=sys.stderr)


def print_json(result: object) -> None:
    print(json.dumps(result, ensure_ascii=False))


def print_table(headings: Sequence[Text], rows: Sequence[Sequence[object]]) -> None:
    """A table in a terminal, and tab-separated lines in a pipe."""
    texts = [["" if cell is None else str(cell) for cell in row] for row in rows]
    if not sys.stdout.isatty() or len(rows) > LONGEST_TABLE:
        sys.stdout.writelines("\t".join(row).rstrip("\t") + "\n" for row in texts)
        return
    from rich import box
    from rich.console import Console
    from rich.table import Table

    used = [at for at in range(len(headings)) if any(row[at] for row in texts)]
    table = Table(*(str(headings[at]) for at in used), box=box.SIMPLE_HEAD)
    for row in texts:
        table.add_row(*(row[at] for at in used))
    Console(markup=False, emoji=False, highlight=False).print(table)
