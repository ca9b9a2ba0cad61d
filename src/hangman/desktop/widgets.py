"""The controls that screens are made of."""

import tkinter as tk
from collections.abc import Callable, Iterable, Sequence
from tkinter import ttk
from typing import Any

from hangman.desktop.look import look_of
from hangman.desktop.script import drawable, has_right_to_left
from hangman.text import Text

ENTER = ("<Return>", "<KP_Enter>", "<Linefeed>")
LONGEST_PARAGRAPH = 240  # Characters. More would push the rest of a screen out of the window.


def on_enter(widget: tk.Misc, command: Callable[[], object]) -> None:
    def press(_: object) -> str:
        command()
        return "break"

    for key in ENTER:
        widget.bind(key, press)


def button(
    parent: tk.Misc, text: Text, command: Callable[[], object], accent: bool = False
) -> ttk.Button:
    style = "Accent.TButton" if accent else "TButton"
    made = ttk.Button(parent, text=str(text), command=command, style=style, cursor="hand2")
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
        self.say(text)
        self.bind("<Configure>", lambda _: self.say(self._text))

    def say(self, message: Text) -> None:
        text = str(message)
        self._text = text if len(text) <= LONGEST_PARAGRAPH else f"{text[:LONGEST_PARAGRAPH]}…"
        width = max(self.winfo_width() - look_of(self).px(56 if self["image"] else 0), 0)
        shown = self._wrapped(width) if has_right_to_left(text) else self._text
        self.configure(text=drawable(shown), wraplength=width if width > 1 else 0)

    def _wrapped(self, width: int) -> str:
        # Were Tk to wrap it after it is reversed, the lines would read from the bottom up.
        font, lines = ttk.Style(self).lookup(self["style"] or "TLabel", "font"), [""]
        for word in self._text.split():
            longer = f"{lines[-1]} {word}".strip()
            if lines[-1] and self.tk.call("font", "measure", font, longer) > width > 1:
                lines.append(word)
            else:
                lines[-1] = longer
        return "\n".join(lines)


class Scrolled(ttk.Frame):
    """A rounded frame for a text or a table, with a scroll bar and a focus ring."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, style="Field.TFrame", padding=look_of(parent).px(8))

    def hold(self, content: tk.Text | ttk.Treeview) -> None:
        bar = ttk.Scrollbar(self, command=content.yview, takefocus=False)
        content.configure(yscrollcommand=bar.set)
        bar.pack(side="right", fill="y")
        content.pack(fill="both", expand=True)
        content.bind("<FocusIn>", lambda _: self.state(["focus"]))
        content.bind("<FocusOut>", lambda _: self.state(["!focus"]))


class TextBox(Scrolled):
    def __init__(self, parent: tk.Misc, height: int = 1) -> None:
        super().__init__(parent)
        look, self.text = look_of(self), tk.Text(self, width=1, height=height, wrap="word", bd=0)
        self.text.configure(font=look.font(16), highlightthickness=0, undo=True)
        self.text.configure(bg=look.colours.card, fg=look.colours.ink)
        self.text.configure(insertbackground=look.colours.ink)
        self.hold(self.text)
        # A text would keep these keys for itself, and trap the focus.
        self.text.bind("<Tab>", "focus [tk_focusNext %W]; break")
        for back in ("<Shift-Tab>", "<<PrevWindow>>"):
            self.text.bind(back, "focus [tk_focusPrev %W]; break")

    def show(self, lines: Iterable[Text]) -> None:
        """Make it a text to read, and not to edit."""
        self.text.configure(state="normal")
        self.text.replace("1.0", "end", "\n".join(map(drawable, lines)))
        self.text.configure(state="disabled", takefocus=True)


class Table(Scrolled):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.tree = ttk.Treeview(self, show="headings", height=1, selectmode="browse")
        colours = look_of(self).colours
        self.tree.tag_configure("won", foreground=colours.hit)
        self.tree.tag_configure("lost", foreground=colours.miss)
        self.hold(self.tree)
        self._shares: list[int] = []
        self.tree.bind("<Configure>", lambda _event: self._share_out())

    @property
    def chosen(self) -> int | None:
        return next(map(int, self.tree.selection()), None)

    def show(self, columns: Sequence[Text], rows: Sequence[tuple[Sequence[Text], str]]) -> None:
        """Each row has its cells and its tone."""
        self.tree.delete(*self.tree.get_children())
        self.tree.configure(columns=list(range(len(columns))))
        self._shares = [len(str(heading)) + 3 for heading in columns]
        for place, heading in enumerate(columns):
            self.tree.heading(place, text=drawable(heading), anchor="w")
        for number, (cells, tone) in enumerate(rows):
            texts = [drawable(str(cell)[:LONGEST_PARAGRAPH]) for cell in cells]
            self.tree.insert("", "end", str(number), values=texts, tags=tone)
            self._shares = list(map(max, self._shares, (min(len(it) + 2, 26) for it in texts)))
        self._share_out()
        if rows:
            self.tree.selection_set("0")
            self.tree.focus("0")

    def _share_out(self) -> None:
        """When room is short, the second column, which is the clue's, gives way first."""
        room, px = self.tree.winfo_width(), look_of(self).px
        widths = [px(9) * share for share in self._shares]
        if len(widths) > 1 and (lack := sum(widths) - room) > 0:
            widths[1] = max(widths[1] - lack, px(44))
        for place, width in enumerate(widths):
            self.tree.column(place, width=room * width // sum(widths))
