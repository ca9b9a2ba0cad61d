"""A table whose columns share out the room there is."""

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk
from typing import Literal

from hangman.desktop.fitting import smaller
from hangman.desktop.look import look_of
from hangman.desktop.script import drawable
from hangman.desktop.widgets import LONGEST_PARAGRAPH, Scrolled
from hangman.text import Text

WIDEST_CELL = 26  # Characters that a column makes room for.


class Table(Scrolled):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.tree = ttk.Treeview(self, show="headings", height=1, selectmode="browse")
        colours = look_of(self).colours
        self.tree.tag_configure("won", foreground=colours.hit)
        self.tree.tag_configure("lost", foreground=colours.miss)
        self.tree.tag_configure("doubt", foreground=colours.miss, background=colours.miss_wash)
        self.tree.tag_configure("out", foreground=colours.soft_ink)
        self.hold(self.tree)
        self._headings: list[str] = []
        self._longest: list[str] = []
        self.tree.bind("<Configure>", lambda _event: self._share_out())

    @property
    def chosen(self) -> int | None:
        return next(map(int, self.tree.selection()), None)

    def show(self, columns: Sequence[Text], rows: Sequence[tuple[Sequence[Text], str]]) -> None:
        """Each row has its cells and its tone."""
        self.tree.delete(*self.tree.get_children())
        self.tree.configure(displaycolumns="#all")
        self.tree.configure(columns=list(range(len(columns))))
        side: Literal["e", "w"] = "e" if look_of(self).is_mirrored else "w"
        self._headings = [str(heading) for heading in columns]
        self._longest = [""] * len(columns)
        for place, heading in enumerate(columns):
            self.tree.heading(place, text=drawable(heading), anchor=side)
            self.tree.column(place, anchor=side)
        if side == "e":
            self.tree.configure(displaycolumns=list(reversed(range(len(columns)))))
        for number, (cells, tone) in enumerate(rows):
            texts = [str(cell)[:LONGEST_PARAGRAPH] for cell in cells]
            self.tree.insert("", "end", str(number), values=list(map(drawable, texts)), tags=tone)
            pairs = zip(self._longest, texts, strict=True)
            self._longest = [max(old, new[:WIDEST_CELL], key=len) for old, new in pairs]
        self._share_out()
        if rows:
            self.tree.selection_set("0")
            self.tree.focus("0")

    def _share_out(self) -> None:
        """When room is short, the second column, which is the clue's, gives way first."""
        room, look = self.tree.winfo_width(), look_of(self)
        if room <= 1 or not self._headings:
            return
        for size in range(16, 8, -1):
            gap = look.px(size)
            least = [look.measure(look.font(size, bold=True), it) + gap for it in self._headings]
            cells = (look.measure(look.font(size), it) + gap for it in self._longest)
            widths = list(map(max, least, cells))
            if len(widths) > 1 and (lack := sum(widths) - room) > 0:
                widths[1] = max(widths[1] - lack, least[1])
            if sum(widths) <= room:
                break
        smaller(self, "Treeview.Heading", size)
        self.tree.configure(style=smaller(self, "Treeview", size))
        for place, width in enumerate(widths):
            self.tree.column(place, width=room * width // sum(widths))
