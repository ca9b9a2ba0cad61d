"""Building blocks for screens."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import Any

from hangman.desktop import shapes
from hangman.desktop.drawing import Drawing
from hangman.desktop.look import look_of
from hangman.desktop.theme import use_theme

ENTER = ("<Return>", "<KP_Enter>", "<Linefeed>")
Handler = Callable[["tk.Event[tk.Misc]"], object]


class Screen(ttk.Frame):
    """Fills a window, in place of the screen before it."""

    def __init__(self, window: tk.Misc) -> None:
        for child in window.winfo_children():
            if isinstance(child, Screen):
                child.destroy()
        self.look = look_of(window)
        use_theme(self.look)
        super().__init__(window, padding=self.look.px(22))
        self._bindings: list[tuple[str, str]] = []
        self.place(relwidth=1, relheight=1)

    def on(self, sequence: str, handler: Handler) -> None:
        """Handle an event anywhere in the window, for as long as this screen stands."""
        name = self.winfo_toplevel().bind(sequence, handler, add=True)
        self._bindings.append((sequence, name))

    def destroy(self) -> None:
        window = self.winfo_toplevel()
        for sequence, name in self._bindings:
            # Before Python 3.11.7, `unbind` also drops everyone else's handlers.
            others = [line for line in window.bind(sequence).split("\n") if name not in line]
            window.bind(sequence, "\n".join(others).strip())
            window.deletecommand(name)
        self._bindings.clear()
        super().destroy()


class Paragraph(ttk.Label):
    """Text that wraps to whatever width it is given."""

    def __init__(self, parent: tk.Misc, **options: Any) -> None:
        super().__init__(parent, anchor="center", justify="center", width=1)
        self.configure(options)
        self.bind("<Configure>", lambda event: self.configure(wraplength=event.width))


class Figures(Drawing):
    """Cards that each show a number and its name."""

    def __init__(
        self, parent: tk.Misc, figures: Sequence[tuple[object, str]], rows: int = 1
    ) -> None:
        super().__init__(parent, height=look_of(parent).px(104 * rows))
        self._figures, self._rows = figures, rows

    def draw(self, width: int, height: int) -> None:
        look, colours, gap = self.look, self.look.colours, self.look.px(12)
        columns = len(self._figures) // self._rows
        across, down = min((width + gap) // columns, look.px(250)), height // self._rows
        size = across - gap, down - gap
        card = shapes.rounded(*size, look.px(14), colours.line)
        card += shapes.rounded(*size, look.px(14), colours.card, look.px(1))
        left = (width + gap - columns * across) / 2
        for index, (number, name) in enumerate(self._figures):
            x, y = left + index // self._rows * across, index % self._rows * down
            self.put(card, x, y, *size)
            for text, level, font, ink in (
                (str(number), 0.36, look.font(32, bold=True), colours.ink),
                (name, 0.75, look.font(15), colours.soft_ink),
            ):
                self.create_text(
                    x + size[0] / 2, y + size[1] * level, text=text, font=font, fill=ink
                )


def button(
    parent: tk.Misc, text: str, command: Callable[[], object], accent: bool = False
) -> ttk.Button:
    style = "Accent.TButton" if accent else "TButton"
    made = ttk.Button(parent, text=text, command=command, style=style, cursor="hand2")

    def press(_: object) -> str:
        command()
        return "break"

    for key in ENTER:  # Tk gives a button only the space bar.
        made.bind(key, press)
    return made
