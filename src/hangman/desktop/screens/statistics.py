"""The player's progress, in charts."""

from pathlib import Path
from tkinter import filedialog, messagebox, ttk

from hangman.desktop.app import App
from hangman.desktop.charts import Bar, Bars, Figures
from hangman.desktop.screens.page import Page
from hangman.desktop.widgets import side_by_side
from hangman.progress import statistics
from hangman.progress.export import history_csv

MOST_BARS = 10


class Statistics(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Statistics")
        self.work(lambda: statistics.summarise(app.store.history()), self._show)

    def _show(self, stats: statistics.Statistics) -> None:
        if not stats.played:
            self.add_scene()
            self.say("Play a round, and your results will show here.")
            return
        figures = [
            (f"{stats.played:,}", "Played"),
            (f"{stats.won / stats.played:.0%}", f"{stats.won:,} won"),
            (stats.streak, "Streak"),
            (stats.best_streak, "Best streak"),
            (f"{stats.misses_per_round:.1f}", "Misses/round"),
        ]
        Figures(self.body, figures).grid(sticky="ew")
        colours, charts = self.look.colours, ttk.Frame(self.body)
        counts = [stats.misses.get(misses, 0) for misses in range(max(6, *stats.misses) + 1)]
        misses = [
            Bar(str(at), it / max(counts), f"{it:,}", colours.accent)
            for at, it in enumerate(counts)
        ]
        topics = [
            Bar(topic, won / played, f"{won}/{played}", colours.hit)
            for topic, played, won in stats.topics[:MOST_BARS]
        ]
        most = max((misses for *_, misses in stats.hardest), default=1) or 1
        hardest = [Bar(word, it / most, str(it), colours.miss) for word, *_, it in stats.hardest]
        side_by_side(
            Bars(charts, "Rounds by misses", misses),
            Bars(charts, "Won by topic", topics),
            Bars(charts, "Hardest words", hardest),
            gap=self.look.px(30),
        )
        charts.grid(sticky="nsew", pady=(self.look.px(12), 0))
        self.body.rowconfigure(1, weight=1)
        self.say("Beside each hard word are the misses that it cost you.")
        self.add_button("Export as CSV…", self._export)
        self.add_button("Reset…", self._reset)

    def _export(self) -> None:
        name = filedialog.asksaveasfilename(
            parent=self, initialfile="hangman.csv", defaultextension=".csv"
        )
        if not name:
            return
        try:
            Path(name).write_bytes(history_csv(self.app.store.history()))
        except OSError as error:
            self.say(f"{name} cannot be written ({error.strerror}): choose another place.", "miss")
        else:
            self.say(f"Saved as {name}.", "hit")

    def _reset(self) -> None:
        question = "Delete all your results and practice words? Your lists are kept."
        if messagebox.askyesno("Hangman", question, parent=self, default="no", icon="warning"):
            self.app.store.reset()
            self.app.warn(Statistics(self.app))
