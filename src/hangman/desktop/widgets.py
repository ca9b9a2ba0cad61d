"""The controls that screens are made of."""

import tkinter as tk
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from tkinter import ttk
from typing import Any, Literal

from hangman.desktop.fitting import Button, font_of, smaller
from hangman.desktop.look import look_of
from hangman.desktop.script import drawable, has_right_to_left, needs_wrapping, shortened, wrapped
from hangman.text import Text

ENTER = ("<Return>", "<KP_Enter>", "<Linefeed>")
LONGEST_PARAGRAPH = 240  # Characters. More would push the rest of a screen out of the window.
WIDEST_CELL = 26  # Characters that a column makes room for.
LOW_WINDOW = 640  # In a lower one, a paragraph that must wrap is set smaller too.


def on_enter(widget: tk.Misc, command: Callable[[], object]) -> None:
    def press(_: object) -> str:
        command()
        return "break"

    for key in ENTER:
        widget.bind(key, press)


def button(
    parent: tk.Misc, text: Text, command: Callable[[], object], accent: bool = False, kind: str = ""
) -> Button:
    style = ".".join(filter(None, [kind, "Accent" * accent, "TButton"]))
    made = Button(parent, text, style, command=command, cursor="hand2")
    on_enter(made, made.invoke)  # Tk gives a button only the space bar.
    return made


def side_by_side(*widgets: tk.Widget, gap: int) -> None:
    """Give the widgets equal shares of their parent's width."""
    parent = widgets[0].master
    parent.rowconfigure(0, weight=1)
    for number, widget in enumerate(widgets):
        widget.grid(row=0, column=2 * number, sticky="nsew")
        parent.columnconfigure(2 * number, weight=1, uniform="shares")
        if number:
            parent.columnconfigure(2 * number - 1, minsize=gap)


def field(parent: tk.Misc, **options: Any) -> ttk.Entry:
    return ttk.Entry(parent, font=look_of(parent).font(18), **options)


class Paragraph(ttk.Label):
    """Text that wraps to whatever width it is given."""

    def __init__(self, parent: tk.Misc, text: Text = "", **options: Any) -> None:
        super().__init__(parent, anchor="center", justify="center", width=1)
        self.configure(options)
        self._style = options.get("style", "TLabel")
        self.say(text)
        self.bind("<Configure>", lambda _: self.say(self._text))

    def say(self, message: Text, style: str = "") -> None:
        self._text, self._style = shortened(message, LONGEST_PARAGRAPH), style or self._style
        look, text, style = look_of(self), self._text, self._style
        width = self.winfo_width() - look.px(56 if self["image"] else 0)
        if width <= 1:
            self.configure(text=drawable(text), style=style)
            return
        font = font_of(self, style)
        is_low = self.winfo_toplevel().winfo_height() < look.px(LOW_WINDOW)
        if is_low and max(look.measure(font, line) for line in text.split("\n")) > width:
            style = smaller(self, style, round(-font[1] / look.scale * 0.8))
        if needs_wrapping(text):
            text = wrapped(text, width, partial(look.measure, font_of(self, style)))
        self.configure(text=drawable(text), style=style, wraplength=width)


class Scrolled(ttk.Frame):
    """A rounded frame for a text or a table, with a scroll bar and a focus ring."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, style="Field.TFrame", padding=look_of(parent).px(8))

    def hold(self, content: tk.Text | ttk.Treeview) -> None:
        self.bar = bar = ttk.Scrollbar(self, command=content.yview, takefocus=False)
        content.configure(yscrollcommand=bar.set)
        bar.pack(side="right", fill="y")
        content.pack(fill="both", expand=True)
        content.bind("<FocusIn>", lambda _: self.state(["focus"]))
        content.bind("<FocusOut>", lambda _: self.state(["!focus"]))


class TextBox(Scrolled):
    def __init__(self, parent: tk.Misc, size: int = 16) -> None:
        super().__init__(parent)
        self._size = size
        look, self.text = look_of(self), tk.Text(self, width=1, height=1, wrap="word", bd=0)
        self.text.configure(font=look.font(size), highlightthickness=0, undo=True)
        self.text.configure(bg=look.colours.card, fg=look.colours.ink)
        self.text.configure(insertbackground=look.colours.ink)
        self.hold(self.text)
        self._lines: list[str] = []
        self.text.bind("<Configure>", lambda _: self.show(self._lines) if self._lines else None)
        # A text would keep these keys for itself, and trap the focus.
        self.text.bind("<Tab>", "focus [tk_focusNext %W]; break")
        for back in ("<Shift-Tab>", "<<PrevWindow>>"):
            self.text.bind(back, "focus [tk_focusPrev %W]; break")

    def show(self, lines: Iterable[Text]) -> None:
        """Make it a text to read, and not to edit."""
        look, text, width = look_of(self), "\n".join(map(str, lines)), self.text.winfo_width()
        self._lines = text.split("\n")
        if has_right_to_left(text) and width > 1:
            text = wrapped(text, width - look.px(8), partial(look.measure, look.font(self._size)))
        self.text.configure(state="normal")
        self.text.replace("1.0", "end", drawable(text), "all")
        self.text.tag_configure("all", justify="right" if look.is_mirrored else "left")
        self.text.configure(state="disabled", takefocus=True)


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
