"""The controls that screens are made of."""

import tkinter as tk
from collections.abc import Callable, Iterable, Mapping, Sequence
from tkinter import ttk
from typing import Any, Generic, TypeVar

from hangman.desktop.look import look_of
from hangman.desktop.script import drawable, has_right_to_left

ENTER = ("<Return>", "<KP_Enter>", "<Linefeed>")
LONGEST_PARAGRAPH = 240  # Characters. More would push the rest of a screen out of the window.
T = TypeVar("T")


def on_enter(widget: tk.Misc, command: Callable[[], object]) -> None:
    def press(_: object) -> str:
        command()
        return "break"

    for key in ENTER:
        widget.bind(key, press)


def button(
    parent: tk.Misc, text: str, command: Callable[[], object], accent: bool = False
) -> ttk.Button:
    style = "Accent.TButton" if accent else "TButton"
    made = ttk.Button(parent, text=text, command=command, style=style, cursor="hand2")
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

    def __init__(self, parent: tk.Misc, text: str = "", **options: Any) -> None:
        super().__init__(parent, anchor="center", justify="center", width=1)
        self.configure(options)
        self.say(text)
        self.bind("<Configure>", lambda _: self.say(self._text))

    def say(self, text: str) -> None:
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


class Choice(ttk.Frame, Generic[T]):
    """A labelled drop-down list."""

    def __init__(
        self,
        parent: tk.Misc,
        label: str,
        options: Mapping[T, str],
        value: T,
        on_change: Callable[[T], object],
    ) -> None:
        super().__init__(parent)
        ttk.Label(self, text=label, style="Soft.TLabel").pack(anchor="w", padx=4)
        self.box = ttk.Combobox(self, state="readonly", width=4, postcommand=self._fill)
        self.box.configure(height=14, exportselection=False)
        self.box.pack(fill="x")
        self.box.bind(
            "<<ComboboxSelected>>", lambda _: on_change(list(self._names)[self.box.current()])
        )
        self.offer(options, value)

    def offer(self, options: Mapping[T, str], value: T) -> None:
        self._names = options
        self.box.configure(values=())
        self.box.set(drawable(options.get(value) or next(iter(options.values()))))

    def _fill(self) -> None:
        # Not before it opens: one Hebrew name would slow the start with the libraries it needs.
        self.box.configure(values=list(map(drawable, self._names.values())))


class Switch(ttk.Checkbutton):
    def __init__(
        self, parent: tk.Misc, text: str, is_on: bool, on_change: Callable[[bool], object]
    ) -> None:
        self._on = tk.BooleanVar(parent, is_on)
        super().__init__(parent, text=text, variable=self._on, cursor="hand2")
        self.configure(command=lambda: on_change(self._on.get()))
        on_enter(self, self.invoke)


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

    def show(self, lines: Iterable[str]) -> None:
        """Make it a text to read, and not to edit."""
        self.text.configure(state="normal")
        self.text.replace("1.0", "end", "\n".join(map(drawable, lines)))
        self.text.configure(state="disabled", takefocus=True)


class Table(Scrolled):
    def __init__(self, parent: tk.Misc, shares: Mapping[str, int]) -> None:
        """`shares` gives each column's heading, and its share of the width."""
        super().__init__(parent)
        self.tree = ttk.Treeview(self, columns=list(shares), show="headings", height=1)
        self.tree.configure(selectmode="browse")
        for heading in shares:
            self.tree.heading(heading, text=heading, anchor="w")
            self.tree.column(heading, width=20)
        self.hold(self.tree)

        def share_out(event: "tk.Event[ttk.Treeview]") -> None:
            for heading, share in shares.items():
                self.tree.column(heading, width=event.width * share // sum(shares.values()))

        self.tree.bind("<Configure>", share_out)

    @property
    def chosen(self) -> int | None:
        return next(map(int, self.tree.selection()), None)

    def show(self, rows: Sequence[Sequence[object]]) -> None:
        self.tree.delete(*self.tree.get_children())
        for number, row in enumerate(rows):
            cells = [drawable(str(cell or "")[:LONGEST_PARAGRAPH]) for cell in row]
            self.tree.insert("", "end", str(number), values=cells)
        if rows:
            self.tree.selection_set("0")
            self.tree.focus("0")
