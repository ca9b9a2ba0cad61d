"""Running with nowhere to print, as after a double click on Windows: dialogs say it instead."""

import io
import sys
import time
import tkinter as tk
import traceback
from collections.abc import Callable
from tkinter import messagebox
from types import TracebackType

from hangman.text import Text, _

WENT_WRONG = _("Hangman went wrong. This says how:")


def run_with_dialogs(command: Callable[[], int]) -> int:
    """What the command prints is shown when it ends. Remarks alone are not worth a dialog."""
    printed, remarks = io.StringIO(), io.StringIO()
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), printed, remarks
    tk.Tk.report_callback_exception = _show_callback_fault  # type: ignore[assignment]
    try:
        status = command()
    except SystemExit as exit:
        status = int(exit.code or 0)
    except Exception as fault:
        _tell(WENT_WRONG, _account_of(fault))
        return 1
    text = (remarks.getvalue().replace("hangman: ", "") + printed.getvalue()).strip()
    if text and (status or printed.getvalue()):
        _tell(_first_screenful(text))
    return status


def host(arguments: list[str]) -> None:
    """`hangman serve`, with a dialog in place of the printed address and of Ctrl-C."""
    from hangman.desktop.class_server import ClassServer
    from hangman.desktop.teacher import browse

    server = ClassServer(arguments)
    try:
        while not (address := server.address):
            if not server.is_running:
                print(server.last_words, file=sys.stderr)
                raise SystemExit(1)
            time.sleep(0.1)
        _tell(_("The class server is running. Closing this message stops it."), browse(address)[0])
    finally:
        server.stop()


def _show_callback_fault(
    window: tk.Tk, kind: type[BaseException], fault: BaseException, trace: TracebackType | None
) -> None:
    if not vars(window).get("hangman_went_wrong"):  # A timer's fault would pile up dialogs.
        vars(window)["hangman_went_wrong"] = True
        _tell(WENT_WRONG, _account_of(fault))
        vars(window)["hangman_went_wrong"] = False


def _account_of(fault: BaseException) -> str:
    return _first_screenful("".join(traceback.format_exception(fault, limit=-3, chain=False)))


def _first_screenful(text: str) -> str:
    """A dialog does not scroll, and its button must stay in sight."""
    start = "\n".join(text[:2000].split("\n")[:30])
    return text if start == text else f"{start}…"


def _tell(news: Text, detail: Text = "") -> None:
    """By Tk alone, since it may be the rest of the window that is broken."""
    messagebox.showinfo(str(_("Hangman")), str(news), detail=str(detail))
