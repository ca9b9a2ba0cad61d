"""`hangman stats`: show, export or reset what has been played."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing, redirect_stdout, suppress
from pathlib import Path

from hangman.cli.output import print_json
from hangman.game.errors import Mistake
from hangman.progress.export import history_csv
from hangman.progress.files import ENDINGS, is_same
from hangman.progress.statistics import Statistics, summarise
from hangman.progress.store import Store
from hangman.terminal.prompt import ask
from hangman.terminal.text import flow, pad, width_of
from hangman.words.entry import tidy

BAR_WIDTH = 24
LABEL_WIDTH = 24
TOPICS_SHOWN = 10


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--export", metavar="FILE", help="save every round as CSV; - prints it")
    parser.add_argument("--reset", action="store_true", help="forget every round, after asking")
    parser.add_argument("--yes", action="store_true", help="reset without asking")


def run(arguments: Namespace) -> None:
    if arguments.json and arguments.export == "-":
        raise Mistake("--json and --export - would both print. Export to a file instead.")
    with closing(Store()) as store:
        history = store.history()
        _warn(store)
        if arguments.export is not None:  # Before a reset, which a failed export must stop.
            _export(history_csv(history), arguments.export, store.database.path)
        if arguments.reset:
            _reset(store, confirmed=arguments.yes)
            history = store.history()
        if arguments.json:
            print_json(_as_json(summarise(history)))
        elif arguments.export is None and not arguments.reset:
            print("\n".join(_report(summarise(history))))


def _warn(store: Store) -> None:
    if warning := store.take_warning():
        print(tidy(warning), file=sys.stderr)


def _export(table: bytes, name: str, store: Path) -> None:
    if name == "-":
        sys.stdout.buffer.write(table)
        sys.stdout.buffer.flush()
        return
    if any(is_same(Path(name), Path(f"{store}{ending}")) for ending in ENDINGS):
        raise Mistake(f"{name} holds your progress itself. Export to another file.")
    try:
        Path(name).write_bytes(table)
    except OSError as error:
        raise Mistake(f"Cannot write {name}: {error.strerror}. Export to another file.") from None
    print(f"Exported to {tidy(name)}.", file=sys.stderr)


def _reset(store: Store, *, confirmed: bool) -> None:
    if store.database.lasting:
        if not (confirmed or _confirm()):
            print("Nothing was reset.", file=sys.stderr)
            return
        store.reset()
        _warn(store)
    if not store.database.lasting:
        raise Mistake("Nothing was reset. Try again once your progress can be saved.")
    print("Your progress is reset. Your lists and settings are kept.", file=sys.stderr)


def _confirm() -> bool:
    with redirect_stdout(sys.stderr), suppress(EOFError):
        return ask("Forget every round for good? Type yes to do so: ").lower() == "yes"
    return False


def _as_json(stats: Statistics) -> dict[str, object]:
    topic, word = ("topic", "played", "won"), ("word", "played", "lost", "misses")
    return stats._asdict() | {
        "topics": [dict(zip(topic, row, strict=True)) for row in stats.topics],
        "hardest": [dict(zip(word, row, strict=True)) for row in stats.hardest],
    }


def _report(stats: Statistics) -> list[str]:
    if not stats.played:
        return ["No rounds played yet. Start one with 'hangman'."]
    most = max(stats.misses.values())
    misses = [(str(misses), rounds / most, str(rounds)) for misses, rounds in stats.misses.items()]
    topics = [(name, won / played, f"{won} of {played}") for name, played, won in stats.topics]
    worst = max((missed / played for _, played, _, missed in stats.hardest), default=0) or 1
    hardest = [
        (word, missed / played / worst, f"{missed / played:.1f}, lost {lost} of {played}")
        for word, played, lost, missed in stats.hardest
    ]
    charts = {
        "Rounds, by their misses": misses,
        "Wins, by topic": topics[:TOPICS_SHOWN],
        "Hardest words, with misses per round": hardest,
    }
    lines = [
        f"Played {stats.played}, won {stats.won} ({stats.won / stats.played:.0%})",
        f"Streak {stats.streak}, best {stats.best_streak}",
        f"Misses per round {stats.misses_per_round:.1f}",
    ]
    for title, bars in charts.items():
        if bars:
            lines += ["", title, *_chart(bars)]
    return lines


def _chart(bars: list[tuple[str, float, str]]) -> list[str]:
    """A line for each label, share of the full bar, and figure."""
    width = min(LABEL_WIDTH, max(width_of(tidy(label)) for label, _, _ in bars))
    lines = []
    for label, share, figure in bars:
        label = tidy(label)
        if width_of(label) > width:
            label = flow([label], width - 1)[0] + "…"
        bar = "█" * max(round(share * BAR_WIDTH), share > 0)
        lines.append(f"  {pad(label, width)}  {bar:·<{BAR_WIDTH}}  {figure}")
    return lines
