"""The ttk theme. Its buttons are images, so they look the same on every system."""

import tkinter as tk
from functools import cache
from tkinter import ttk
from typing import Any

from hangman.desktop import shapes
from hangman.desktop.look import Look


def use_theme(look: Look) -> None:
    style = ttk.Style(look.root)
    name = "hangman-dark" if look.colours.night else "hangman-light"
    if name not in style.theme_names():
        style.theme_create(name, "clam", _text_styles(look) | _controls(look))
        look.root.bind_class("TEntry", "<Linefeed>", "# Like Return, it is not text.")
    if style.theme_use() != name:
        style.theme_use(name)


def _text_styles(look: Look) -> dict[str, Any]:
    colours, font = look.colours, look.font
    styles = {
        ".": {
            "background": colours.page,
            "foreground": colours.ink,
            "font": font(16),
            "selectbackground": colours.accent_wash,
            "selectforeground": colours.ink,
            "insertcolor": colours.ink,
        },
        "Title.TLabel": {"font": font(38, bold=True)},
        "Heading.TLabel": {"font": font(18, bold=True)},
        "Soft.TLabel": {"foreground": colours.soft_ink},
        "Clue.TLabel": {"font": font(18)},
        "News.TLabel": {"font": font(18), "foreground": colours.soft_ink},
        "Hit.TLabel": {"font": font(18, bold=True), "foreground": colours.hit},
        "Miss.TLabel": {"font": font(18, bold=True), "foreground": colours.miss},
    }
    return {name: {"configure": options} for name, options in styles.items()}


def _controls(look: Look) -> dict[str, Any]:
    colours, px = look.colours, look.px
    kept = vars(look.root).setdefault("hangman_theme_images", [])

    @cache
    def plate(face: str, edge: str, line: int = 1) -> tk.PhotoImage:
        width, height, radius = px(72), px(40), px(11)
        outside = shapes.rounded(width, height, radius, edge)
        inside = shapes.rounded(width, height, radius, face, px(line))
        kept.append(look.render(outside + inside, width, height))
        return kept[-1]  # type: ignore[no-any-return]

    def stretched(*images: object) -> dict[str, Any]:
        options = {"border": px(12), "padding": px(3), "width": px(40), "sticky": "nsew"}
        return {"element create": ("image", *images, options)}

    def layout(element: str, content: str) -> list[Any]:
        padded = ("padding", {"sticky": "nsew", "children": [(content, {"sticky": "nsew"})]})
        return [(element, {"sticky": "nsew", "children": [padded]})]

    plain, ringed = plate(colours.card, colours.line), plate(colours.card, colours.accent, 3)
    return {
        "Plain.plate": stretched(
            plain, ("focus", ringed), ("active", plate(colours.accent_wash, colours.line))
        ),
        "Accent.plate": stretched(
            plate(colours.accent, colours.accent), ("focus", plate(colours.accent, colours.ink, 3))
        ),
        "Field.plate": stretched(plain, ("focus", ringed)),
        "TButton": {
            "layout": layout("Plain.plate", "label"),
            "configure": {
                "font": look.font(16, bold=True),
                "padding": (px(16), px(7)),
                "anchor": "center",
            },
        },
        "Accent.TButton": {
            "layout": layout("Accent.plate", "label"),
            "configure": {"foreground": colours.on_colour},
        },
        "TEntry": {
            "layout": layout("Field.plate", "textarea"),
            "configure": {"padding": (px(12), px(6)), "insertwidth": px(2)},
        },
    }
