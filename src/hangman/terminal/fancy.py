"""The fancy style: a drawn board, on which a key is a guess."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from hangman.game.tiles import letter_tiles
from hangman.play.menus import HELP_KEYS, HELP_NAMES
from hangman.play.saved_match import SavedMatch
from hangman.play.setup import Setup
from hangman.play.view import View
from hangman.progress.store import Store
from hangman.terminal import board, menu, scene, screen, sentences
from hangman.terminal.console import read_keys, taken_over
from hangman.terminal.field import read_line
from hangman.terminal.sentences import COACH_KEY
from hangman.terminal.style import Leave
from hangman.terminal.text import wrap
from hangman.words.entry import tidy

NEWS_COLOURS = {"hit": "green", "miss": "red", "bought": "yellow", "repeat": "yellow"}


class Fancy:
    has_menu = True

    def __init__(self, store: Store) -> None:
        self._store = store
        self._news = self._last_answer = ""
        # Our screen vanishes at the end, so these are printed afterwards.
        self.last_words: list[str] = []
        self.warnings: list[str] = []
        self._ending: list[str] = []

    def tell(self, news: str) -> None:
        self._news = news
        self.last_words += [*self._ending, news]
        self._ending, self._last_answer = [], ""

    def warn(self) -> None:
        if warning := self._store.take_warning():
            self.warnings.append(warning)

    def offer(self, heading: str) -> bool | None:
        answers: dict[bool | None, str] = {True: "Yes, carry on", False: "No, forget it"}
        return menu.pick(f"Carry on with {heading}?", answers, None)

    def choose(self) -> Setup | None:
        news, self._news = self._news, ""
        return menu.choose(self._store, news)

    def ask(self, news: str, prompt: str, view: View | None = None, hidden: bool = False) -> str:
        picture = scene.drawing(scene.chosen(self._store), view)

        def show(field: str) -> None:
            width, keys = screen.size()[0], "Enter done · Esc leave"
            body, panel = wrap(news, width), []
            if view:
                body = [*board.word(view, width, numbered=True), "", *body]
                panel = board.panel(view, screen.panel_width())
            screen.draw(screen.TITLE, body, keys, picture, panel, field=field)

        if (line := read_line(show, prompt, hidden=hidden)) is None:
            raise Leave
        return line

    def open_round(self, match: SavedMatch) -> None:
        """The board says it all."""

    def ask_move(self, match: SavedMatch, view: View) -> str:
        usual = f"Enter whole word · ? {HELP_NAMES[match.puzzle.next_help].lower()} · Esc leave"
        keys = usual
        if not match.puzzle.moves and not view.news:
            # An Enter typed out of habit may have hurried past the last ending.
            view = view._replace(news=f"{self._last_answer}Type a letter.")
        while True:
            self._show(match, view, keys)
            burst = read_keys()
            names = {key.name for key in burst}
            text = tidy("".join(" " if key.name == "enter" else key.text for key in burst))
            letters = letter_tiles(text)
            if "paste" not in names and (len(letters) == 1 or text in HELP_KEYS):
                return text
            # Many letters at once are a paste, which waits in the field for an Enter.
            if letters or "enter" in names or burst[0].text == " ":
                show = partial(self._show, match, view, "Enter guess · Esc back to letters")
                if line := read_line(show, "Whole answer: ", text):
                    return line
            elif "escape" in names and (keys != usual or len(burst) > 1):
                raise Leave
            keys = "Press Esc again to leave." if "escape" in names else usual

    def close_round(self, match: SavedMatch, view: View) -> None:
        shared = sentences.shared_result(match)
        self._ending = [sentences.answer(view), *shared]
        self._last_answer = f"The last answer was “{''.join(view.answer or ())}”. "
        is_evil = match.setup.mode == "evil"
        keys = f"Enter {'finish' if match.is_last_round else 'next'} · ? coach"
        keys += f"{' · D how I dodged' if is_evil else ''} · Esc leave"
        ended = view._replace(news=f"{match.ending} {sentences.answer(view._replace(clue=None))}")
        while True:
            self._show(match, ended, keys, panel=shared)
            key, text = read_keys()[0]
            if key == "enter" or text == " ":
                return
            if key == "escape":
                raise Leave
            if text in (*HELP_KEYS, COACH_KEY):
                _read("The coach", sentences.coaching(match.review()))
            elif is_evil and text.lower() == "d":
                _read("How I dodged", sentences.dodges(match))

    def _show(
        self,
        match: SavedMatch,
        view: View,
        keys: str,
        field: str | None = None,
        panel: list[str] | None = None,
    ) -> None:
        self.warn()
        width, beside = screen.size()[0], screen.panel_width()
        colour = NEWS_COLOURS[view.latest.verdict] if view.latest else None
        if view.outcome:
            colour = "green" if view.outcome == "won" else "yellow"
        body = [*board.word(view, width), "", *wrap(view.news, width, colour)]
        body += wrap(f"Clue: {view.clue}", width, "cyan")[:4] if view.clue else [""]
        if self.warnings:
            body += wrap(self.warnings[-1], width, "yellow")
        side = wrap("\n".join(["", *panel]), beside) if panel else board.panel(view, beside)
        picture = scene.drawing(scene.chosen(self._store), view)
        screen.draw(match.heading, body, keys, picture, side, match.score, field)


@contextmanager
def fancy_style(store: Store) -> Iterator[Fancy]:
    style = Fancy(store)
    try:
        with taken_over():
            yield style
    finally:
        for warning in style.warnings:
            print(tidy(warning), file=sys.stderr)
        for line in style.last_words:
            print(tidy(line))


def _read(heading: str, paragraphs: list[str]) -> None:
    """Shows text a page at a time."""
    width, rows = screen.size()
    lines, room = wrap("\n".join(paragraphs), width), max(rows - 4, 1)
    for start in range(0, len(lines), room):
        keys = "Any key for more" if start + room < len(lines) else "Any key to go back"
        screen.draw(heading, lines[start : start + room], keys)
        read_keys()
