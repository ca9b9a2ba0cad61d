"""Questions that hold up the window until they are answered."""

import tkinter as tk
from functools import partial
from pathlib import PurePath

from hangman.desktop.look import look_of
from hangman.desktop.mirror import Mirror
from hangman.desktop.script import NEEDS_HELP, drawable, needs_wrapping, wrapped
from hangman.text import Text, _, menu_language

WIDTH, TYPE_SIZE = 440, 18
BUTTONS = {"&Yes": _("Yes"), "&No": _("No"), "&Cancel": _("Cancel"), "&Save": _("Save")}


def ask(widget: tk.Misc, question: Text, can_cancel: bool = False) -> bool | None:
    """Yes or no, or None if it was cancelled."""
    from tkinter import messagebox

    root, look, text = widget.nametowidget("."), look_of(widget), str(question)
    box = messagebox.askyesnocancel if can_cancel else messagebox.askyesno
    if NEEDS_HELP and needs_wrapping(text):
        text = wrapped(text, look.px(WIDTH), partial(look.measure, look.font(TYPE_SIZE)))
    _speak(root)
    vars(root)["hangman_is_asking"] = True  # A system's own dialog takes no grab that Tk sees.
    try:
        return box(str(_("Hangman")), drawable(text), parent=root, default="no")
    finally:
        vars(root)["hangman_is_asking"] = False


def tell(widget: tk.Misc, news: Text, detail: Text = "") -> None:
    from tkinter import messagebox

    _speak(widget)
    messagebox.showinfo(str(_("Hangman")), drawable(news), detail=drawable(detail), parent=widget)


def file_to_open(widget: tk.Misc, title: Text) -> str:
    from tkinter import filedialog

    _speak(widget)
    return filedialog.askopenfilename(parent=widget, title=str(title)) or ""


def file_to_save(widget: tk.Misc, name: str) -> str:
    from tkinter import filedialog

    _speak(widget)
    ending, title = PurePath(name).suffix, str(_("Save"))
    path = filedialog.asksaveasfilename(
        parent=widget, title=title, initialfile=name, defaultextension=ending
    )
    return path or ""


def _speak(widget: tk.Misc) -> None:
    """On X11 the dialogs are Tk's own. It has their words in some languages, and we add a few."""
    call, language = widget.tk.call, menu_language()
    call("::msgcat::mclocale", language)
    if language != "en":
        for english, label in BUTTONS.items():
            translate = "::msgcat::mcset", language, english, drawable(label)
            call("namespace", "eval", "::tk", translate)

    def flip(name: str) -> None:
        if name.endswith(".__tk__messagebox") and look_of(root).is_mirrored:
            root.tk.call("bindtags", name, (name, "all"))  # Once: it may be mapped again.
            Mirror(root).flip(name)

    root = widget.nametowidget(".")
    if look_of(root).is_mirrored and not root.bind_class("Dialog", "<Map>"):
        root.bind_class("Dialog", "<Map>", lambda event: flip(str(event.widget)))


def is_open(widget: tk.Misc) -> bool:
    """A drop-down list counts too."""
    is_asking = vars(widget.nametowidget(".")).get("hangman_is_asking")
    return bool(is_asking or widget.tk.call("grab", "current"))
