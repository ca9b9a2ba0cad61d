"""The player's own lists."""

from pathlib import Path
from tkinter import filedialog, messagebox

from hangman.desktop.app import App
from hangman.desktop.screens.list_preview import ListPreview
from hangman.desktop.screens.page import Page
from hangman.desktop.widgets import Table, on_enter
from hangman.play.deck import list_title
from hangman.words.entry import tidy
from hangman.words.languages import find_language
from hangman.words.reader import load


class Lists(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "My lists")
        self._kept = app.store.lists()
        if self._kept:
            self._show_kept()
        else:
            self.add_scene()
            self.say("Bring a spelling list, a spreadsheet, or your Anki or Quizlet cards.")
        opener = self.add_button("Open a file…", self._open_file, accent=not self._kept)
        self.add_button("Paste text", lambda: ListPreview(app, lambda: Lists(app)))
        self.focus_on(self.table.tree if self._kept else opener)

    def _show_kept(self) -> None:
        self.table = Table(self.body, {"Name": 5, "Language": 2, "Words": 1})
        self.table.show(
            [(list_title(name), find_language(it).english, f"{n:,}") for name, it, n in self._kept]
        )
        self.table.grid(sticky="nsew")
        self.body.rowconfigure(0, weight=1)
        on_enter(self.table.tree, self._play)
        self.table.tree.bind("<Double-1>", lambda _: self._play())
        self.add_button("Play", self._play, accent=True)
        self.add_button("Delete…", self._delete)

    def _play(self) -> None:
        name, language, _ = self._kept[self.table.chosen or 0]
        self.app.play_list(name, language, self)

    def _delete(self) -> None:
        name = self._kept[self.table.chosen or 0][0]
        if messagebox.askyesno("Hangman", f"Delete {list_title(name)}?", parent=self, default="no"):
            self.app.store.delete_list(name)
            Lists(self.app)

    def _open_file(self) -> None:
        app = self.app
        if path := filedialog.askopenfilename(parent=self, title="Choose a word list"):
            name = tidy(Path(path).name)
            self.work(lambda: load(path), lambda it: ListPreview(app, lambda: Lists(app), name, it))
