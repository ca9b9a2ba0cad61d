"""A round of any mode in which the player guesses."""

import tkinter as tk
from collections.abc import Callable

from hangman.desktop.app import App
from hangman.desktop.keys import typed_text
from hangman.desktop.picture import picture_of
from hangman.desktop.screens.game_board import GameBoard
from hangman.desktop.screens.reviews import CoachPage, DodgesPage, Summary
from hangman.desktop.screens.secret import AskSecret
from hangman.desktop.widgets import ENTER, button, field, on_enter
from hangman.game.errors import InvalidGuess
from hangman.game.tiles import letter_tiles
from hangman.play.menus import HELP_KEYS, HELP_NAMES
from hangman.play.modes import Daily, TwoPlayers
from hangman.play.saved_match import SavedMatch
from hangman.play.view import View


def open_round(app: App, match: SavedMatch) -> None:
    if isinstance(match, TwoPlayers) and match.needs_secret:
        AskSecret(app, match)
    else:
        RoundScreen(app, match)


class RoundScreen(GameBoard):
    def __init__(self, app: App, match: SavedMatch) -> None:
        super().__init__(app, on_letter=self._guess)
        self.match = match
        self._picture: tuple[str | None, tk.PhotoImage | None] = None, None
        self._typed_ahead: list[str] = []
        self.make_room_for_clues()
        self._whole = button(self.controls, "Guess the word (Enter)", self._open_entry)
        self._help = button(self.controls, "", self._ask_for_help)
        self.entry = field(self.controls, width=24, justify="center")
        on_enter(self.entry, self._submit)
        self.entry.bind("<Escape>", lambda _: self._close_entry())
        self._entry_row = self.entry, button(self.controls, "Guess", self._submit, accent=True)
        self._next = button(self.controls, "", self._move_on, accent=True)
        self._afterwards = [self._next, button(self.controls, "Coach (?)", self._ask_for_help)]
        if isinstance(match, Daily):
            self._afterwards.append(button(self.controls, "Copy result", lambda: self._copy(match)))
        if match.setup.mode == "evil":
            self._afterwards.append(button(self.controls, "How I dodged", self._show_dodges))
        self.on("<Key>", self._key)
        self.on("<F1>", lambda _: self._ask_for_help())
        self._show(match.view)
        self.focus_on(self.controls.pack_slaves()[0])

    def _show(self, view: View) -> None:
        opening = "" if self.match.puzzle.moves else "Type a letter, or click one."
        self.show(view, self.match.ending if view.outcome else view.news or opening)
        self.set_heading(self.match.heading, self.match.score)
        if view.picture != self._picture[0]:
            image = picture_of(view.picture, self.look.px(46), self) if view.picture else None
            self._picture = view.picture, image
        self.clue.configure(image=self._picture[1] or "")
        self.clue.say(view.clue or "")
        if view.outcome:
            self._next.configure(text=f"{'Finish' if self.match.is_last_round else 'Next'} (Enter)")
            self.offer(*self._afterwards)
        else:
            self._help.configure(text=f"{HELP_NAMES[self.match.puzzle.next_help]} (?)")
            self.offer(self._whole, self._help)
        self.app.warn(self)
        while self._typed_ahead:
            self._guess(self._typed_ahead.pop(0))

    def _key(self, event: "tk.Event[tk.Misc]") -> None:
        if event.widget is self.entry:
            return
        text = typed_text(event)
        letters = letter_tiles(text)
        if text in HELP_KEYS:
            self._ask_for_help()
        elif len(letters) == 1:
            self._guess(text)
        elif letters:  # An input method has sent a whole word.
            self._open_entry(text)
        elif f"<{event.keysym}>" in ENTER:
            self.controls.pack_slaves()[0].event_generate("<<Invoke>>")

    def _guess(self, text: str) -> None:
        if self.is_working:
            self._typed_ahead.append(text)
        elif not self.match.view.outcome:
            try:
                view = self.match.guess(text)
            except InvalidGuess as problem:
                self.say(str(problem))
                return
            self._show(view)
            if self.app.settings["animation"]:
                self.tiles.animate()

    def _open_entry(self, text: str = "") -> None:
        if not self.match.view.outcome:
            self.entry.delete(0, "end")
            self.entry.insert(0, text)
            self.offer(*self._entry_row)
            self.say("Type the whole answer. Escape goes back to letters.")

    def _close_entry(self) -> str:
        self.offer(self._whole, self._help)
        self.say("")
        return "break"

    def _submit(self) -> None:
        self._close_entry()
        if self.entry.get().strip():
            self._guess(self.entry.get())

    def _ask_for_help(self) -> None:
        if self.is_working:
            return
        if self.match.view.outcome:
            self.work(self.match.review, lambda it: CoachPage(self.app, it, self._way_back()))
        else:
            self.work(self.match.help, self._show)

    def _show_dodges(self) -> None:
        from hangman.play.evil import Evil

        if isinstance(evil := self.match, Evil) and not self.is_working:
            start = evil.words_at_start
            self.work(evil.dodges, lambda it: DodgesPage(self.app, start, it, self._way_back()))

    def _way_back(self) -> Callable[[], object]:
        app, match = self.app, self.match
        return lambda: RoundScreen(app, match)

    def _copy(self, daily: Daily) -> None:
        self.clipboard_clear()
        self.clipboard_append(daily.shared_result)
        self.say("Copied. It does not give the word away.")

    def _move_on(self) -> None:
        if self.is_working:
            return
        if self.match.is_last_round and self.match.length == 1:
            self.app.home()
        elif self.match.is_last_round:
            Summary(self.app, self.match)
        elif isinstance(self.match, TwoPlayers):
            AskSecret(self.app, self.match)
        else:
            self.work(self.match.next_round, self._show)
