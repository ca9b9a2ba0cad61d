"""A new list: how it was read, the controls that read it otherwise, and its name."""

from collections.abc import Callable
from pathlib import PurePath
from tkinter import messagebox, ttk

from hangman.desktop.app import App
from hangman.desktop.screens.page import Page
from hangman.desktop.timer import Timer
from hangman.desktop.widgets import Choice, Switch, Table, TextBox, field, side_by_side
from hangman.play import preview
from hangman.play.menus import list_languages
from hangman.words.entry import tidy
from hangman.words.reader import read_list
from hangman.words.reading import Options, WordList

TYPING_PAUSE = 250


class ListPreview(Page):
    def __init__(
        self, app: App, back: Callable[[], object], file_name: str = "", data: bytes | None = None
    ) -> None:
        """Without `data`, there is a box to paste into."""
        super().__init__(app, "A new list", back)
        self._file_name, self._data, self._choices = file_name, data, Options()
        self._soon_read = Timer(self, lambda: self._read(self._show))
        gap = self.look.px(10)
        panes = ttk.Frame(self.body)
        self.source = TextBox(panes)
        self.table = Table(panes, {"Word": 3, "Clue": 5} | ({"Topic": 2} if data else {}))
        side_by_side(*[self.source] * (data is None), self.table, gap=gap)
        self.remarks = TextBox(self.body, height=2)
        self.remarks.show([])
        panes.grid(sticky="nsew")
        self.remarks.grid(sticky="nsew", pady=(gap, 0))
        self._add_controls(gap)
        self.body.rowconfigure(0, weight=3)
        self.body.rowconfigure(1, weight=1)
        play = self.add_button("Keep and play", lambda: self._read(self._keep), accent=True)
        if data is None:
            self.say("Paste or type on the left: a word a line, or “word - clue”.")
            self.source.text.bind("<<Modified>>", self._edited)
        else:
            self._read(self._show)
        self.focus_on(self.source.text if data is None else play)

    def _add_controls(self, gap: int) -> None:
        def setter(name: str) -> Callable[[object], None]:
            return lambda value: self._choose(**{name: value})

        first, second = ttk.Frame(self.body), ttk.Frame(self.body)
        side_by_side(
            Choice(first, "Language", list_languages(), None, setter("language")),
            Choice(first, "Lines", preview.SPLITS, None, setter("split")),
            Choice(first, "Separator", preview.SEPARATORS, None, setter("separator")),
            *[Choice(first, "Encoding", preview.ENCODINGS, None, setter("encoding"))]
            * bool(self._data),
            gap=gap,
        )
        Switch(second, "Swap columns", False, setter("swap")).pack(side="left")
        no_title = Switch(second, "No title", False, lambda on: self._choose(header=not on))
        no_title.pack(side="left", padx=gap)
        ttk.Label(second, text="Name", style="Soft.TLabel").pack(side="left", padx=gap)
        self.name = field(second, width=1)
        self.name.insert(0, self._unused_name(PurePath(self._file_name).stem or "My list"))
        self.name.pack(side="left", fill="x", expand=True)
        first.grid(sticky="ew", pady=(gap // 2, gap))
        second.grid(sticky="ew")

    def _unused_name(self, name: str) -> str:
        taken = {kept[0] for kept in self.app.store.lists()}
        numbered = (f"{name} {number}" for number in range(2, len(taken) + 3))
        return next(it for it in (name, *numbered) if it not in taken)

    def _choose(self, **choices: object) -> None:
        self._choices = self._choices._replace(**choices)  # type: ignore[arg-type]
        self._read(self._show)

    def _edited(self, _: object) -> None:
        if self.source.text.edit_modified():
            self.source.text.edit_modified(False)
            self._soon_read.start(TYPING_PAUSE)

    def _read(self, then: Callable[[WordList], None]) -> None:
        self._soon_read.cancel()
        data = self._data
        if data is None:
            data = self.source.text.get("1.0", "end").encode(errors="replace")
        name, choices = self._file_name or "The text", self._choices
        self.table.show([])
        self.work(lambda: read_list(data, name, choices), then)

    def _show(self, words: WordList) -> None:
        self.table.show([entry[:3] for entry in words.entries[: preview.MOST_SHOWN]])
        self.remarks.show(preview.remarks(words))
        self.say(preview.summary(words))

    def _keep(self, words: WordList) -> None:
        self._show(words)
        app, name = self.app, tidy(self.name.get()) or self._unused_name("My list")
        question = f"Replace your list {name}?"
        if name == self._unused_name(name) or messagebox.askyesno("Hangman", question, parent=self):
            self.work(
                lambda: app.store.keep_list(name, words.language, words.entries),
                lambda _: app.play_list(name, words.language, self),
            )
