"""The daily word: one try, and a result to share that spoils nothing."""

from collections.abc import Sequence
from datetime import date
from zlib import crc32

from hangman.game.rules import find_rules
from hangman.match import deck
from hangman.match.mode import Mode
from hangman.match.old_letters import OLD
from hangman.match.page import Help, Page
from hangman.match.puzzle import Puzzle
from hangman.match.setup import Setup
from hangman.match.state import Context, State
from hangman.progress.played import Played
from hangman.progress.statistics import days_in_a_row
from hangman.text import Text, _, joined, ngettext
from hangman.words.entry import Entry
from hangman.words.languages import find_language
from hangman.words.packs import read_pack, topic_packs
from hangman.words.topics import topic_name

SQUARES = {"hit": "🟩", "miss": "🟥", "bought": "🟨"}


def daily_entry(language: str, day: date) -> Entry:
    """The topics take turns, and each goes through its words in an order that no system changes."""
    packs = topic_packs(language)
    lap, turn = divmod(day.toordinal(), len(packs))
    entries = sorted(read_pack(packs[turn]), key=lambda entry: crc32(entry.word.encode()))
    return entries[lap % len(entries)]


def best_daily_streak(history: Sequence[Played], today: date) -> int:
    """Each language has its own word, and so its own streak."""
    daily = [played for played in history if played.mode == Daily.name]
    languages = {played.language for played in daily}
    streaks = (
        days_in_a_row([it for it in daily if it.language == one], today) for one in languages
    )
    return max(streaks, default=0)


class Daily(Mode):
    name, title = "daily", _("Daily word")
    about = _("The same word for everyone today. Keep your streak going!")
    icon = "M4 6h16v15H4zM4 11h16M8 3v5m8-5v5M9 16l2 2 4-4"
    takes = ("language", "spell", "show_clue", "clue_language")
    shows_topic = True

    def fixed_id(self, setup: Setup, today: date) -> str:
        return f"daily {setup.language} {today}"

    def open(self, setup: Setup, context: Context) -> State:
        plain = setup._replace(show_clue=False)  # Here it is help like any other, and is shown so.
        state = State(plain, length=1, number=1, notes={"day": str(context.today)})
        keys = [entry.word for entry in deck.built_in(setup.language)]
        for played in self._rounds(setup, context):
            if played.day == state.notes["day"]:
                state = state._replace(setup=plain._replace(spell=False))
                state = state._replace(solved=int(played.won), lost=int(not played.won))
                return state._replace(puzzle=_replayed(played, keys))
        state = self.lay_out(state, daily_entry(setup.language, context.today), keys=keys)
        return self.apply(state, Help("clue"), context) if setup.show_clue else state

    def counted(self, state: State, puzzle: Puzzle, today: date) -> tuple[State, Played]:
        """A round that runs past midnight is still its own day's."""
        return super().counted(state, puzzle, date.fromisoformat(state.notes["day"]))

    def name_of(self, state: State) -> Text:
        topic = (state.puzzle and state.puzzle.entry.topic) or ""
        return joined(self.title, topic_name(topic), between=" · ")

    def page(self, state: State, context: Context) -> Page:
        if state.spelling and state.spelling.is_done:  # Back to the board, and the result to share.
            page = self.page(
                state._replace(spelling=None, setup=state.setup._replace(spell=False)), context
            )
            return page._replace(news=joined(super().page(state, context).news, page.news))
        page = super().page(state, context)
        if not (page.board and page.board.outcome):
            return page
        view, day = page.board, date.fromisoformat(state.notes["day"])
        days = days_in_a_row(self._rounds(state.setup, context), day)
        streak = ngettext("Streak: {count} day.", "Streak: {count} days.", days)
        result = _("It got away.")
        if view.outcome == "won":
            result = ngettext(
                "Won with {count} life left.", "Won with {count} lives left.", view.lives
            )
        language = find_language(view.language).name
        title = _("Hangman {day} ({language})", day=day, language=language)
        squares, help = _squares(state.dealt), _help_had(state.dealt.helped)
        return page._replace(
            news=joined(page.news, streak, _("A new word comes tomorrow.")),
            share=joined(title, squares, help, joined(result, streak), between="\n"),
        )

    def _rounds(self, setup: Setup, context: Context) -> list[Played]:
        history = context.player.history()
        return [it for it in history if (it.mode, it.language) == (self.name, setup.language)]


def _replayed(played: Played, keys: list[str]) -> Puzzle:
    """By today's letter rules or, if those give another result, by the old ones."""
    for language in (played.language, played.language + OLD):
        puzzle = Puzzle.of(deck.entry_of(played), language, find_rules(played.rules), keys)
        puzzle = puzzle.replay(played.moves)
        outcome = "won" if played.won else "lost"
        if (puzzle.round.outcome, puzzle.misses) == (outcome, played.misses):
            break
    return puzzle


def _squares(puzzle: Puzzle) -> str:
    """One a move. Free help takes no turn."""
    turns = iter(puzzle.round.turns)
    return "".join(
        "💡" if move in ("?clue", "?suggestion") else SQUARES.get(next(turns).verdict, "")
        for move in puzzle.moves
    )


def _help_had(helped: list[str]) -> Text:
    bought = ngettext("{count} letter", "{count} letters", helped.count("letter"))
    names = {"clue": _("the clue"), "suggestion": _("a suggestion"), "letter": bought}
    kinds = joined(*(names[kind] for kind in names if kind in helped), between=", ")
    return _("Help: {kinds}.", kinds=kinds) if kinds else ""
