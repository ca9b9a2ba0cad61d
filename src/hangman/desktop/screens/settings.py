"""How the game looks and takes letters."""

from tkinter import ttk

from hangman.desktop.app import App
from hangman.desktop.screens.page import Page
from hangman.desktop.timer import Timer
from hangman.desktop.widgets import Choice, Switch
from hangman.play.scenes import scene_names

SWITCHES = {"dark": "Dark", "animation": "Animation", "base_letters": "A finds Ä too"}


class Settings(Page):
    def __init__(self, app: App, focus: str = "scene") -> None:
        super().__init__(app, "Settings")
        self.add_scene()
        row = ttk.Frame(self.body)
        row.grid(sticky="ew")
        scene = Choice(
            row, "Scene", scene_names(), app.settings["scene"], lambda it: self._set("scene", it)
        )
        switches = {name: self._switch(row, name) for name in SWITCHES}
        scene.pack(side="left", fill="x", expand=True)
        for switch in switches.values():
            switch.pack(side="left", anchor="s", padx=(self.look.px(8), 0))
        self.say("“A finds Ä too” lets a base letter reveal all its marked forms.")
        self.focus_on(switches.get(focus, scene.box))

    def _switch(self, parent: ttk.Frame, name: str) -> Switch:
        is_on = bool(self.app.settings.get(name))
        return Switch(parent, SWITCHES[name], is_on, lambda is_on: self._set(name, is_on))

    def _set(self, name: str, value: object) -> None:
        self.app.remember(**{name: value})
        # Tk is still in the middle of the control's own handler, which must not see it die.
        Timer(self, lambda: Settings(self.app, focus=name)).start(1)
