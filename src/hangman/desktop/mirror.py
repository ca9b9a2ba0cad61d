"""Mirroring: screens are laid out from the left, and each widget is flipped as it appears."""

import tkinter as tk

FLIPPED = {"left": "right", "right": "left"}
COMPASS = str.maketrans("ew", "we")


class Mirror:
    """It takes Tk's names of widgets, since those of a dialog have no Python object."""

    def __init__(self, root: tk.Misc) -> None:
        self._tk = root.tk
        self._seen: set[str] = set()
        self._packed: dict[str, tuple[object, ...]] = {}

    def flip(self, name: str) -> None:
        """That widget and all in it, but for what has been flipped already."""
        if name not in self._seen:
            self._seen.add(name)
            self._flip_text(name)
            self._flip_grid(name)
        if self._tk.call("winfo", "manager", name) == "pack":
            self._flip_packing(name)
        for child in self._tk.splitlist(self._tk.call("winfo", "children", name)):
            self.flip(str(child))

    def _flip_text(self, name: str) -> None:
        call, kind = self._tk.call, self._tk.call("winfo", "class", name)
        if kind in ("TLabel", "TButton") and str(call(name, "cget", "-compound")) == "left":
            call(name, "configure", "-compound", "right")
        if kind == "TLabel" and str(call(name, "cget", "-anchor")) != "center":
            call(name, "configure", "-anchor", "e", "-justify", "right")
        if kind in ("TEntry", "TCombobox") and str(call(name, "cget", "-justify")) == "left":
            call(name, "configure", "-justify", "right")

    def _flip_grid(self, name: str) -> None:
        call, split = self._tk.call, self._tk.splitlist
        count = int(split(call("grid", "size", name))[0])
        columns = [split(call("grid", "columnconfigure", name, it)) for it in range(count)]
        for column, options in enumerate(reversed(columns)):
            call("grid", "columnconfigure", name, column, *options)
        for child in split(call("grid", "slaves", name)):
            old = self._placing("grid", child)
            column = count - int(old["-column"]) - int(old["-columnspan"])
            sticky, gaps = old["-sticky"].translate(COMPASS), old["-padx"].split()[::-1]
            call("grid", "configure", child, "-column", column, "-sticky", sticky, "-padx", gaps)

    def _flip_packing(self, name: str) -> None:
        """A widget that is packed anew needs it again."""
        old = self._placing("pack", name)
        side, anchor, gaps = old["-side"], old["-anchor"], old["-padx"].split()
        if self._packed.get(name) != (side, anchor, gaps):
            anchor = anchor if anchor == "center" else anchor.translate(COMPASS)
            side, anchor, gaps = self._packed[name] = FLIPPED.get(side, side), anchor, gaps[::-1]
            self._tk.call(
                "pack", "configure", name, "-side", side, "-anchor", anchor, "-padx", gaps
            )

    def _placing(self, manager: str, name: object) -> dict[str, str]:
        words = self._tk.splitlist(self._tk.eval(f"{manager} info {name}"))
        return dict(zip(words[::2], words[1::2], strict=True))
