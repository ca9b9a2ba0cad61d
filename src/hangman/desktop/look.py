"""How a window looks: its colours, its scale, its type, and pictures rendered to fit."""

import tkinter as tk
from functools import lru_cache

import resvg_py

from hangman.play.palette import LIGHT, Palette

Font = tuple[str, int, str]


class Look:
    def __init__(self, root: tk.Misc, colours: Palette) -> None:
        self.root, self.colours = root, colours
        self.scale = max(1.0, round(root.winfo_fpixels("1i") / 96 * 4) / 4)
        self._family = str(root.tk.call("font", "configure", "TkDefaultFont", "-family"))
        # Tk blanks an image once Python drops it, so whoever shows one must also keep it.
        self.shape = lru_cache(maxsize=128)(self.render)

    def px(self, length: float) -> int:
        """A length of the design, in this screen's pixels."""
        return round(length * self.scale)

    def font(self, size: float, bold: bool = False) -> Font:
        return self.pixel_font(size * self.scale, bold)

    def pixel_font(self, pixels: float, bold: bool = True) -> Font:
        return self._family, -max(1, round(pixels)), "bold" if bold else "normal"

    def render(self, drawing: str, width: int, height: int, left: int = 0) -> tk.PhotoImage:
        """SVG elements as a smooth image. It is opaque, because Tk blends very slowly on X11."""
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
            f' viewBox="{left} 0 {width} {height}">{drawing}</svg>'
        )
        png = resvg_py.svg_to_bytes(svg, background=self.colours.page, skip_system_fonts=True)
        return tk.PhotoImage(master=self.root, data=png, format="png")


def look_of(widget: tk.Misc) -> Look:
    """The look that all of `widget`'s application shares."""
    root = widget.nametowidget(".")
    if not hasattr(root, "hangman_look"):
        root.hangman_look = Look(root, LIGHT)
    look: Look = root.hangman_look
    return look
