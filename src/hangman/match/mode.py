"""A mode turns a state and a move into the next state, and a state into a page.

This one plays a round on each word that is dealt. A real mode changes what it has to, and keeps
all that it must remember in the state.
"""

from collections.abc import Iterable, Sequence
from datetime import date

from hangman.game.errors import Mistake
from hangman.game.rules import find_rules
from hangman.match import advisor
from hangman.match.deck import Words, built_in, entry_of
from hangman.match.page import COVER, MENU, NEXT, Action, Choose, Guess, Help, Move, Page, is_choice
from hangman.match.puzzle import Puzzle
from hangman.match.setup import Setup
from hangman.match.state import Context, Spelling, State
from hangman.match.summary import SECOND_TRY, summary_page
from hangman.progress.played import Played
from hangman.text import Text, _, joined
from hangman.words.clues import translated
from hangman.words.entry import Entry
from hangman.words.packs import pack_languages

HELP_NAMES = {
    "clue": _("Clue"),
    "suggestion": _("Suggest a letter"),
    "letter": _("Buy a letter for a life"),
}
COACH = Action(Choose("coach"), _("Coach"), key="?")
FINISH = Action(MENU.move, _("Finish"), "main")


class NothingToPlay(Mistake):
    """Nothing is wrong: there is just no word to play for now."""


class Mode:
    name: str
    title: Text
    about: Text = ""
    icon = "M7 4l13 8-13 8z"
    # The fields of a setup that count.
    takes: Sequence[str] = ("rules", "rounds", "base_letters", "spell", "more_lives", "show_clue")
    is_apart = False  # Whether its rounds stay out of the player's streak and practice.
    is_recorded = True  # Whether its rounds are kept at all.
    is_handed_in = False  # Then its result is kept for good, and can be opened again.
    is_test = False  # Then a word that is shown first, for want of a voice and a clue, is helped.
    has_second_try = False
    has_help = has_clues = True  # The first is help with letters.
    shows_topic = False
    least_lives = 1
    tally = _("Solved {solved:,} of {all:,}")

    def usual(self, setup: Setup) -> Setup:
        """What it makes of the remembered choices, when nothing else is named."""
        return setup

    def fixed_id(self, setup: Setup, today: date) -> str | None:
        """The id of a match that cannot be started afresh, or given up."""
        return None

    def open(self, setup: Setup, context: Context) -> State:
        return self.next_round(State(setup, length=setup.rounds), context)

    def from_version_1(self, state: State, context: Context) -> State:
        """A saved state of that version holds its list just as it was kept."""
        return state

    def listed(self, state: State) -> Words:
        """The words that the player may have seen, and so the solver too."""
        return state.words

    def seen(self, state: State, puzzle: Puzzle) -> advisor.Seen:
        topic = puzzle.entry.topic if self.shows_topic else None
        return advisor.Seen(self.listed(state), topic, puzzle.clue_from)

    def deal(self, state: State, context: Context) -> State:
        """The state with the puzzle of the round after `state.number`."""
        raise NotImplementedError

    def lay_out(
        self, state: State, entry: Entry, language: str = "", keys: Iterable[str] | None = None
    ) -> State:
        """The state with a fresh puzzle. The keys are the last round's, or else all the words'."""
        setup, rules = state.setup, find_rules(state.setup.rules)
        if keys is None:
            keys = state.puzzle.keyboard if state.puzzle else [it.word for it in self.listed(state)]
        rules = rules._replace(lives=max(rules.lives, self.least_lives) + setup.more_lives)
        puzzle = Puzzle.of(entry, language or setup.language, rules, keys, setup.base_letters)
        is_given = setup.show_clue or setup.level == "easy"
        return state._replace(
            puzzle=puzzle._replace(is_clue_given=is_given, is_clue_barred=not self.has_clues)
        )

    def is_spelt_alone(self, state: State) -> bool:
        """Whether the word just dealt is to be written, with no round before."""
        return False

    def next_round(self, state: State, context: Context) -> State:
        if state.is_last_round:
            return state._replace(is_over=True)
        if state.length is not None and state.number >= state.length:
            state = self.lay_out(state, state.retry[state.number - state.length])
        else:
            state = self.deal(state, context)
        state = state._replace(number=state.number + 1)
        return state._replace(
            spelling=Spelling(is_alone=True) if self.is_spelt_alone(state) else None
        )

    def apply(self, state: State, move: Move, context: Context) -> State:
        """A move that does not fit the page changes nothing."""
        if not (puzzle := state.puzzle) or state.is_over:
            if is_choice(move, SECOND_TRY.id) and (missed := self.missed(state, context)):
                return self.next_round(state._replace(retry=missed, is_over=False), context)
            return state
        if is_choice(move, "peek") and not self.has_help:
            return state
        if state.spelling and state.owes_spelling:
            from hangman.match import spelling  # It brings the dictionary in.

            return state._replace(
                spelling=spelling.apply(state.spelling, move, puzzle, self._peers(state))
            )
        match move:
            case Guess(text) if state.is_guessing:
                return state._replace(puzzle=puzzle.guess(text))
            case Help(kind) if state.is_guessing:
                return state._replace(puzzle=self._helped(puzzle, kind, state))
            case Choose("cover" | "next") if state.owes_spelling and not state.spelling:
                return state._replace(spelling=Spelling())
            case Choose("next") if state.is_decided:
                return self.next_round(state, context)
        return state

    def counted(self, state: State, puzzle: Puzzle, today: date) -> tuple[State, Played]:
        """The state once its word's result is on the score, and that result as it is kept."""
        round, (word, clue, topic, picture) = puzzle.round, puzzle.entry
        won, rules = round.outcome == "won", round.rules.name
        misses, helped = puzzle.misses, len(puzzle.helped)
        if state.spelling and state.spelling.is_alone:
            won, rules = state.spelling.is_right, ""
            helped += bool(self.is_test and state.spelling.is_covered)
        about = str(today), self.name, round.language, topic, word, clue, picture, rules
        played = Played(*about, puzzle.moves, misses, helped, won, self.is_apart)
        return state._replace(solved=state.solved + won, lost=state.lost + (not won)), played

    def missed(self, state: State, context: Context) -> Words:
        """The words that can have a second try now."""
        if not (self.has_second_try and state.is_over) or state.retry:
            return ()
        lost = {it.word: it for it in context.played if it.wants_another_try}.values()
        return tuple(map(entry_of, lost))

    def as_before(self, state: State) -> Move | None:
        """For "Play again": the move that fills in a new match's first page as this one's was."""
        return None

    def turn(self, state: State) -> int:
        """A move that was meant for another turn is passed over."""
        return state.number

    def has_summary(self, state: State) -> bool:
        return state.length != 1

    def is_unfinished(self, state: State) -> bool:
        """Whether stopping now would interrupt anything."""
        if state.is_decided or not state.puzzle:
            return state.owes_spelling or (state.length is not None and not state.is_last_round)
        return bool(state.puzzle.moves) or (state.length is not None and state.number > 1)

    def page(self, state: State, context: Context) -> Page:
        score = self.score(state)
        if state.is_over:
            can_retry, into = bool(self.missed(state, context)), state.setup.clue_language
            played = [
                it._replace(clue=translated(entry_of(it), it.language, into).clue)
                for it in context.played
            ]
            return summary_page(state, played, can_retry)._replace(score=score)
        puzzle = self.shown(state)
        view = puzzle.view
        if state.spelling:
            from hangman.match import spelling

            has_voice = context.can_speak(view.language)
            page = spelling.page(state.spelling, puzzle, self._peers(state), has_voice)
            onward = [self._onward(state)] if state.spelling.is_done else []
            onward += [it for it in page.actions if self.has_help or it != spelling.PEEK]
            return page._replace(heading=self.heading(state), score=score, actions=onward)
        page = Page(self.heading(state), board=view, score=score)
        if not view.outcome:
            news, tone = puzzle.hint or view.news, puzzle.round.verdict or ""
            actions = [MENU, *self._help_actions(puzzle)]
            return page._replace(news=news, tone=tone, ask="letter", actions=actions)
        actions = [MENU, self._onward(state)] + ([COACH] if self.has_help else [])
        return page._replace(news=self.ending(state), tone=view.outcome, actions=actions)

    def shown(self, state: State) -> Puzzle:
        """The puzzle with its clue in the player's language."""
        puzzle = state.dealt
        entry = translated(puzzle.entry, puzzle.round.language, state.setup.clue_language)
        return puzzle._replace(entry=entry)

    def look_back(self, state: State, id: str) -> Page | None:
        """The page of that name about a finished round, if there is one."""
        if id == "coach" and self.has_help and state.puzzle and state.puzzle.round.outcome:
            return advisor.coach_page(state.puzzle.round, self.seen(state, state.puzzle))
        return None

    def name_of(self, state: State) -> Text:
        return self.title

    def heading(self, state: State) -> Text:
        """What is being played, and how far along it is."""
        number, length = state.number, state.length
        count: Text = _("Word {number:,}", number=number)
        if length and number > length:
            second = _("Second try: {number:,} of {all:,}")
            count = second.with_values(number=number - length, all=len(state.retry))
        elif length:
            count = _("{number:,} of {all:,}", number=number, all=length) if length > 1 else ""
        return joined(self.name_of(state), count, between=" · ")

    def score(self, state: State) -> Text:
        played = min(state.solved + state.lost, state.length or state.number)
        return _(self.tally, solved=min(state.solved, played), all=played) if played else ""

    def ending(self, state: State) -> Text:
        won = state.dealt.round.outcome == "won"
        return _("You found it!") if won else _("Not this time.")

    def _peers(self, state: State) -> Words:
        """The words that this one was dealt from."""
        setup = state.setup
        has_packs = setup.language in pack_languages()
        return self.listed(state) or (built_in(setup.language, setup.pack) if has_packs else ())

    def _onward(self, state: State) -> Action:
        if state.owes_spelling:
            return COVER
        label = _("See my results") if state.is_last_round else _("Next word")
        return Action(NEXT, label, "main") if self.has_summary(state) else FINISH

    def _helped(self, puzzle: Puzzle, kind: str, state: State) -> Puzzle:
        kind = puzzle.next_help if kind == "next" else kind
        if not (self.has_help or (kind == "clue" and self.has_clues)):
            raise Mistake("Help is off in this game.")
        puzzle = puzzle.help(kind)
        if kind == "suggestion":
            return puzzle._replace(hint=advisor.suggestion(puzzle.round, self.seen(state, puzzle)))
        return puzzle

    def _help_actions(self, puzzle: Puzzle) -> list[Action]:
        """The one that costs a life has a place of its own, where no second tap can land."""
        keys = {puzzle.free_help: "?", "letter": "+"} if self.has_help else {"clue": "?"}
        return [
            Action(Help(kind), HELP_NAMES[kind], key=key, is_enabled=not puzzle.refusal(kind))
            for kind, key in keys.items()
            if self.has_help or puzzle.clue
        ]
