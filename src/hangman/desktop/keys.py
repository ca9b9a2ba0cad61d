"""Telling typing from shortcuts."""

import sys
import tkinter as tk

CONTROL = 0x4
# The same bit is Alt on X11, Command on macOS and Num Lock on Windows.
SHORTCUT = {"win32": 0x20000, "darwin": 0x8}.get(sys.platform, 0x8 | 0x40)


def typed_text(event: "tk.Event[tk.Misc]") -> str:
    """What a key wrote, after dead keys and input methods, or "" for a shortcut."""
    held = int(event.state) & (CONTROL | SHORTCUT)
    is_alt_gr = sys.platform == "win32" and held == CONTROL | SHORTCUT
    return event.char if (not held or is_alt_gr) and event.char.isprintable() else ""
