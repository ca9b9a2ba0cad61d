"""Looking back: the coach, the evil keeper's dodges, and the end of a match."""

from collections.abc import Callable
from math import log
from tkinter import ttk
from typing import TYPE_CHECKING

from hangman.desktop.app import App
from hangman.desktop.charts import Bar, Bars, Figures
from hangman.desktop.screens.page import Page
from hangman.desktop.widgets import Paragraph, side_by_side
from hangman.play.modes import TwoPlayers
from hangman.play.saved_match import SavedMatch
from hangman.play.view import counted

if TYPE_CHECKING:
    from hangman.play.evil import Dodge
    from hangman.solver.coach import Review


class CoachPage(Page):
    def __init__(self, app: App, review: "Review", back: Callable[[], object]) -> None:
        super().__init__(app, "The coach", back)
        colours = self.look.colours
        yours = []
        for guess, hit, chance, *_ in review.steps:
            verdict, colour = ("hit", colours.hit) if hit else ("miss", colours.miss)
            yours.append(Bar(guess, chance, f"{chance:.0%} · {verdict}", colour))
        best = [Bar(it, chance, f"{chance:.0%}", colours.accent) for *_, it, chance in review.steps]
        Paragraph(self.body, review.verdict, style="Heading.TLabel").grid(sticky="ew", pady=(8, 20))
        charts = ttk.Frame(self.body)
        pair = Bars(charts, "Your guess", yours), Bars(charts, "The best guess", best)
        side_by_side(*pair, gap=self.look.px(40))
        charts.grid(sticky="nsew")
        self.body.rowconfigure(1, weight=1)
        self.say("A bar is the chance that the guess would hit, going by the words that still fit.")


class DodgesPage(Page):
    def __init__(
        self, app: App, start: int, dodges: "list[Dodge]", back: Callable[[], object]
    ) -> None:
        super().__init__(app, "How I dodged", back)
        colours = self.look.colours
        bars = [Bar("Start", 1, counted(start, "word"), colours.accent)]
        for dodge in dodges:
            share = log(1 + dodge.words_left) / log(1 + start)
            colour = colours.miss if dodge.dropped else colours.accent
            bars.append(Bar(dodge.guess, share, str(dodge), colour))
        Bars(self.body, "The words I could still pretend to have", bars).grid(sticky="nsew")
        self.body.rowconfigure(0, weight=1)
        self.say("I never picked a word. But every answer I gave was true of the one I named.")


class Summary(Page):
    def __init__(self, app: App, match: SavedMatch) -> None:
        super().__init__(app, "All done")
        tally = match.tally
        self.add_scene("won" if tally.solved else None)
        figures = [(tally.solved, "Solved"), (tally.lost, "Lost")]
        figures += [(tally.wrong_letters + tally.wrong_words, "Misses")]
        if isinstance(match, TwoPlayers):
            figures = [(points, f"Player {at}") for at, points in enumerate(match.points, 1)]
        elif tally.lost and match.setup.mode != "evil":
            self.say("The words that you missed are waiting in Practice.")
        Figures(self.body, figures).grid(sticky="ew")
        self.focus_on(self.add_button("Play again", lambda: app.start(match.setup, self), True))
