"""Built-in words go on until the player stops. A list of one's own is played through once."""

from collections.abc import Sequence

from hangman.match import deck
from hangman.match.advisor import old_levels_of
from hangman.match.mode import Mode
from hangman.match.setup import Setup
from hangman.match.state import Context, State
from hangman.text import Text, _
from hangman.words.entry import Entry, safe_clue
from hangman.words.packs import is_school_list

SCHOOL_SITTING = 10  # Words. A school's list is for learning, so it needs results to look at.


class Play(Mode):
    name, title = "play", _("Play")
    takes: Sequence[str] = Setup._fields[1:]
    has_second_try = shows_topic = True

    def open(self, setup: Setup, context: Context) -> State:
        return self.next_round(self.shuffled(setup, context), context)

    def shuffled(self, setup: Setup, context: Context) -> State:
        """The state before the first round."""
        if words := deck.listed(setup, context.player):
            words = deck.shuffled(
                deck.at_level(words, setup.language, setup.level), context.seed(setup)
            )
        once_through = len(words) or (None if setup.word is None else 1)
        sitting = SCHOOL_SITTING if is_school_list(setup.pack or "") else None
        return State(setup, words, setup.rounds or once_through or sitting)

    def from_version_1(self, state: State, context: Context) -> State:
        setup, words = state.setup, state.words
        words = words and deck.at_level(words, setup.language, setup.level, old_levels_of)
        return state._replace(words=deck.shuffled(words, context.seed(setup)))

    def deal(self, state: State, context: Context) -> State:
        setup = state.setup
        if setup.word is not None:
            (entry,) = deck.at_level((Entry(setup.word),), setup.language, setup.level)
            return self.lay_out(state, entry, keys=deck.open_keys(deck.alphabet_of(setup.language)))
        words = state.words or deck.built_in(setup.language, setup.pack, setup.level)
        if setup.seed is None and state.length != len(state.words):
            entry = deck.draw_unseen(words, setup.language, context.player, context.chance(state))
        else:
            entry = (state.words or deck.shuffled(words, setup.seed))[state.number % len(words)]
        return self.lay_out(state, entry, keys=None if state.puzzle else [it.word for it in words])

    def name_of(self, state: State) -> Text:
        title, puzzle = deck.title_of(state.setup), state.puzzle
        if puzzle and (topic := puzzle.entry.topic):
            title = topic[0].upper() + topic[1:]
        if puzzle and isinstance(title, str):
            return safe_clue(Entry(puzzle.entry.word, title), puzzle.round.alphabet) or ""
        return title
