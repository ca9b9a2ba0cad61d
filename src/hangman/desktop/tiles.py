"""The secret, as a green box for each letter."""

import tkinter as tk

from hangman.desktop import shapes
from hangman.desktop.drawing import Drawing
from hangman.desktop.layout import TILE_ASPECT, fit_tiles
from hangman.desktop.script import drawable
from hangman.game.tiles import is_letter
from hangman.play.view import View


class TileRows(Drawing):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._view: View | None = None

    def show(self, view: View) -> None:
        self._view = view
        self.redraw()

    def draw(self, width: int, height: int) -> None:
        if (view := self._view) is None:
            return
        largest = max(self.look.px(74), width // 14)
        pitch, rows = fit_tiles(view.tiles, width, height, largest, self.look.px(20))
        top = (height - len(rows) * pitch * TILE_ASPECT) / 2
        for number, row in enumerate(rows):
            left = (width - len(row) * pitch) / 2
            for column, place in enumerate(reversed(row) if view.right_to_left else row):
                x, y = left + column * pitch, top + number * pitch * TILE_ASPECT
                self._draw_tile(view, place, x, y, pitch)

    def _draw_tile(self, view: View, place: int, x: float, y: float, pitch: int) -> None:
        colours, tile = self.look.colours, view.tiles[place]
        gap = max(1, round(pitch * 0.05))
        width, height = pitch - 2 * gap, round(pitch * TILE_ASPECT) - 2 * gap
        if tile is None and view.answer:
            shape = shapes.block(width, height, colours.miss_wash, colours.miss, self.look.px(1))
            tile, ink = view.answer[place], colours.miss
        elif tile is None:
            shape, ink = shapes.block(width, height, colours.blank), colours.ink
        elif is_letter(tile[0]):
            shape, ink = shapes.block(width, height, colours.hit), colours.on_colour
        else:
            shape, ink = "", colours.ink
        if shape:
            self.put(shape, x + gap, y + gap, width, height, "box")
        if tile:
            font = self.look.pixel_font(pitch * 0.62)
            self.create_text(
                x + pitch / 2, y + gap + height * 0.45, text=drawable(tile), font=font, fill=ink
            )
