"""A table whose rows can be unticked, and whose cells can be mended where they stand."""

import json
import tkinter as tk
from collections.abc import Callable, Mapping
from tkinter import ttk
from typing import Any

from hangman.desktop.look import look_of
from hangman.desktop.widgets import Table, on_enter
from hangman.match.page import Report
from hangman.text import _

HOW = _("Space unticks a row. Enter or a double click mends it.")


class Rows(Table):
    def __init__(self, parent: tk.Misc, change: Callable[[], None]) -> None:
        super().__init__(parent)
        self._change, self._report = change, Report()
        self._edits: dict[str, str] = {}
        self._open: tuple[int, int] | None = None  # The row and the cell being mended.
        self._key = ""
        self.editor = tk.Entry(self.tree, font=look_of(self).font(14), relief="solid")
        colours = look_of(self).colours
        self.editor.configure(bg=colours.card, fg=colours.ink, insertbackground=colours.ink)
        self.tree.bind("<space>", lambda _event: self._tick(self.chosen))
        self.tree.bind("<Button-1>", lambda event: self._clicked(event, False))
        self.tree.bind("<Double-1>", lambda event: self._clicked(event, True))
        on_enter(self.tree, lambda: self._mend(self.chosen, 0))
        on_enter(self.editor, self._close)
        self.editor.bind("<Tab>", lambda _event: self._next_cell())
        self.editor.bind("<Escape>", lambda _event: self._close(is_kept=False))
        self.editor.bind("<FocusOut>", lambda _event: self._close(is_leaving=True))

    def draw(self, report: Report) -> None:
        old, self._report = self._report, report
        if report == old:
            return
        chosen, top = self.chosen, self.tree.yview()[0]
        self.giving_way = 2 if report.keys else 1
        if not report.keys:
            self.show(report.columns, report.rows)
            return
        rows = [
            (["☑☐"[not keys.is_ticked] + " !" * (row.tone == "doubt"), *row.cells], row.tone)
            for row, keys in zip(report.rows, report.keys, strict=True)
        ]
        self.show(["", *report.columns], rows)
        ticks = [it.tick for it in report.keys]
        if chosen is not None and old.keys and old.keys[chosen].tick in ticks:
            self._choose(ticks.index(old.keys[chosen].tick))
            self.tree.yview_moveto(top)

    def values(self) -> dict[str, Any]:
        """What is still being typed counts too."""
        typed = {self._key: self.editor.get()} if self._open else {}
        return {"edits": json.dumps(self._edits | typed)}

    def restore(self, values: Mapping[str, Any]) -> None:
        self._edits = json.loads(values["edits"])

    def _choose(self, row: int) -> None:
        self.tree.selection_set(row)
        self.tree.focus(row)

    def _clicked(self, event: "tk.Event[ttk.Treeview]", is_double: bool) -> str | None:
        if not (row := self.tree.identify_row(event.y)):
            return None
        column = int(self.tree.column(self.tree.identify_column(event.x), "id"))
        if column == 0:
            self._tick(int(row))
        elif is_double:
            self._mend(int(row), column - 1)
            return "break"
        return None

    def _tick(self, row: int | None) -> None:
        if row is not None and self._report.keys:
            key = self._report.keys[row].tick
            self._edits[key] = "" if self._edits.get(key, "on") else "on"
            self._change()

    def _mend(self, row: int | None, cell: int) -> None:
        if row is None or not self._report.keys or cell >= len(self._report.keys[row].cells):
            return
        self.tree.see(row)
        self.tree.update_idletasks()
        if not (box := self.tree.bbox(row, cell + 1)):
            return
        self._open, self._key = (row, cell), self._report.keys[row].cells[cell]
        self.editor.delete(0, "end")
        self.editor.insert(0, self._edits.get(self._key, str(self._report.rows[row].cells[cell])))
        self.editor.selection_range(0, "end")
        self.editor.place(x=0, y=box[1], relwidth=1, height=box[3])  # A cell may be very narrow.
        self.editor.focus_set()

    def _next_cell(self) -> str:
        if self._open:
            row, cell = self._open
            self._close()
            self._mend(row, cell + 1)
        return "break"

    def _close(self, is_kept: bool = True, is_leaving: bool = False) -> str:
        if self._open and not (is_leaving and str(self.tk.call("focus")) == str(self.editor)):
            self._open = None
            self.editor.place_forget()
            if not is_leaving:
                self.tree.focus_set()
            if is_kept:
                self._edits[self._key] = self.editor.get()
                self._change()
        return "break"
