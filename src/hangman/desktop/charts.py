"""Numbers, drawn."""

import tkinter as tk
from collections.abc import Sequence

from hangman.desktop import shapes
from hangman.desktop.drawing import Drawing
from hangman.desktop.look import Font, look_of
from hangman.desktop.script import drawable
from hangman.match.page import Chart
from hangman.text import Text


class Figures(Drawing):
    """Cards that each show a number and its name."""

    def __init__(
        self, parent: tk.Misc, figures: Sequence[tuple[Text, Text]], rows: int = 1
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
                (number, 0.36, look.pixel_font(min(look.px(32), size[0] / 3.3)), colours.ink),
                (
                    name,
                    0.75,
                    look.pixel_font(min(look.px(15), size[0] / 7.8), False),
                    colours.soft_ink,
                ),
            ):
                place = x + size[0] / 2, y + size[1] * level
                self.create_text(place, text=drawable(text), font=font, fill=ink)


class Bars(Drawing):
    """A titled bar chart. Its rows close up to fit."""

    def __init__(self, parent: tk.Misc, chart: Chart) -> None:
        super().__init__(parent)
        self._title, self._bars = drawable(chart.title), chart.bars

    def draw(self, width: int, height: int) -> None:
        look, colours, gap, top = self.look, self.look.colours, self.look.px(10), self.look.px(34)
        bold = look.pixel_font(min(look.px(18), width / 9.5))
        self.create_text(0, 0, text=self._title, anchor="nw", font=bold, fill=colours.ink)
        if not self._bars:
            return
        pitch = min(look.px(44), (height - top) / len(self._bars))
        font = look.pixel_font(min(look.px(17), pitch * 0.8), bold=False)
        labels = [self._fitted(str(bar.label), font, width * 0.42) for bar in self._bars]
        left = max(self._width(label, font) for label in labels) + gap
        right = width - gap - max(self._width(bar.note, font) for bar in self._bars)
        length, thickness = max(right - left, 1), max(2, round(pitch * 0.45))
        for row, (label, bar) in enumerate(zip(labels, self._bars, strict=True)):
            y = top + (row + 0.5) * pitch
            track = shapes.rounded(length, thickness, thickness / 2, colours.line)
            if bar.share:
                filled = max(thickness, round(length * bar.share))
                colour = getattr(colours, bar.tone or "accent")
                track += shapes.rounded(filled, thickness, thickness / 2, colour)
            self.put(track, left, y - thickness / 2, length, thickness)
            self.create_text(0, y, text=label, anchor="w", font=font, fill=colours.ink)
            note, place = drawable(bar.note), (right + gap, y)
            self.create_text(place, text=note, anchor="w", font=font, fill=colours.soft_ink)

    def _width(self, text: Text, font: Font) -> int:
        return int(self.tk.call("font", "measure", font, drawable(text)))

    def _fitted(self, text: str, font: Font, room: float) -> str:
        while len(text) > 2 and self._width(text, font) > room:
            text = f"{text[: min(len(text) - 2, 40)]}…"
        return drawable(text)
