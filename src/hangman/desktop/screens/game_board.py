"""The board as the full game frames it."""

from collections.abc import Callable
from tkinter import ttk

from hangman.desktop.app import App
from hangman.desktop.board import Board
from hangman.desktop.script import drawable
from hangman.desktop.widgets import button


class GameBoard(Board):
    def __init__(self, app: App, on_letter: Callable[[str], object]) -> None:
        super().__init__(app.window, on_letter, app.settings["scene"])
        self.app, px = app, self.look.px
        button(self.header, "Menu", app.home).pack(side="left")
        self._score = ttk.Label(self.header, style="Soft.TLabel")
        self._score.pack(side="right", padx=px(14))
        self._heading = ttk.Label(self.header, style="Heading.TLabel", width=1)
        self._heading.pack(side="left", fill="x", expand=True, padx=(px(16), 0))
        self.controls = ttk.Frame(self.footer)
        self.controls.pack(expand=True)
        self.rowconfigure(self.footer.grid_info()["row"], minsize=px(54))
        self.on("<Escape>", lambda _: app.home())
        # On macOS, a widget gets dead keys and input methods once it has a caret.
        self.on("<FocusIn>", lambda event: self.tk.call("tk", "caret", event.widget, "-x", 0))

    def set_heading(self, heading: str, score: str = "") -> None:
        self._heading.configure(text=drawable(heading))
        self._score.configure(text=score)

    def offer(self, *controls: ttk.Widget) -> None:
        """Show just these controls. The first takes the focus."""
        if list(controls) != self.controls.pack_slaves():
            for old in self.controls.pack_slaves():
                old.pack_forget()
            for control in controls:
                control.pack(side="left", padx=self.look.px(5))
                control.lift()  # Tab follows the stacking order.
            self.update_idletasks()  # Until it is on show, keys would go to the old control.
            controls[0].focus_set()
