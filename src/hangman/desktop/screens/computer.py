"""The computer guesses the player's word."""

from collections.abc import Callable
from tkinter import ttk

from hangman.desktop.app import App
from hangman.desktop.screens.game_board import GameBoard
from hangman.desktop.screens.page import Page
from hangman.desktop.widgets import ENTER, button, field, on_enter
from hangman.play.computer import ComputerGuesses
from hangman.play.deck import listed_entries
from hangman.play.setup import MODES, Setup


class AskLength(Page):
    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, "Think of a word")
        self._setup_chosen = setup
        self.add_scene()
        ttk.Label(self.body, text="How many letters does it have?", style="Heading.TLabel").grid()
        self.entry = field(self.body, width=10, justify="center")
        self.entry.grid(pady=self.look.px(8))
        on_enter(self.entry, self._start)
        self.add_button("Start", self._start, accent=True)
        self.say("For a phrase, give a number for each word: 3 5")
        self.focus_on(self.entry)

    def _start(self) -> None:
        app, setup, lengths = self.app, self._setup_chosen, self.entry.get()

        def think() -> ComputerGuesses:
            entries = listed_entries(setup, app.store)
            return ComputerGuesses(lengths, setup.language, entries)

        self.work(think, lambda game: Marking(app, setup, game))


class Marking(GameBoard):
    def __init__(self, app: App, setup: Setup, game: ComputerGuesses) -> None:
        super().__init__(app, on_letter=lambda letter: None)
        self.game = game
        self.set_heading(MODES["computer"])
        self.make_room_for_clues()
        self.keyboard.configure(takefocus=False)
        self._answer = button(self.controls, "", self._send, accent=True)
        self._again = button(self.controls, "Play again", lambda: AskLength(app, setup), True)
        self._undo = button(self.controls, "Take back (Backspace)", self._take_back)
        self.tiles.configure(takefocus=True, cursor="hand2")
        self.tiles.bind("<Button-1>", lambda event: self._toggle(self.tiles.number_at(event)))
        self.tiles.bind("<space>", lambda _: self._toggle(self._cursor))
        forward = -1 if game.view.right_to_left else 1
        self.on("<Right>", lambda _: self._walk(forward))
        self.on("<Left>", lambda _: self._walk(-forward))
        self.on("<BackSpace>", lambda _: self._take_back())
        for key in ENTER:
            self.on(key, lambda _: self._send())
        self._ask()

    def _ask(self, _: object = None) -> None:
        view = self.game.view
        self._blanks = [place for place, tile in enumerate(view.tiles) if tile is None]
        self._marked: set[int] = set()
        self._cursor = self._blanks[0] if self.game.letter else None
        self._show_marks()
        how = "Click each place where it stands, or use the arrows and the space bar."
        self.show(view, how if self.game.letter else "")
        self.clue.configure(style="Heading.TLabel")
        self.clue.say(view.news)
        first = self._answer if self.game.letter else self._again
        self.offer(first, *[self._undo] * self.game.can_take_back)
        self.focus_on(self.tiles if self.game.letter else first)

    def _show_marks(self) -> None:
        self.tiles.show_marks(self.game.view, self._marked, self.game.letter or "", self._cursor)
        self._answer.configure(text="Yes, there (Enter)" if self._marked else "No (Enter)")

    def _toggle(self, place: int | None) -> None:
        if self.game.letter and place is not None and place in self._blanks and not self.is_working:
            self._marked ^= {place}
            self._cursor = place
            self._show_marks()

    def _walk(self, step: int) -> None:
        if self._cursor is not None and not self.is_working:
            index = self._blanks.index(self._cursor) + step
            self._cursor = self._blanks[index % len(self._blanks)]
            self.tiles.focus_set()
            self._show_marks()

    def _send(self) -> None:
        if self.game.letter:
            self._think(lambda: self.game.mark(self._marked))

    def _take_back(self) -> None:
        self._think(self.game.take_back)

    def _think(self, job: Callable[[], None]) -> None:
        if not self.is_working:
            self.work(job, self._ask)
