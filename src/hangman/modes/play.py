"""Built-in words go on until the player stops. A list of one's own is played through once."""

from collections.abc import Sequence

from hangman.match import deck
from hangman.match.advisor import old_levels_of
from hangman.match.mode import Mode
from hangman.match.setup import Setup
from hangman.match.state import Context, State
from hangman.text import Text, _
from hangman.words.clues import is_built_in
from hangman.words.entry import Entry, safe_clue
from hangman.words.packs import is_school_list
from hangman.words.topics import topic_name

SCHOOL_SITTING = 10  # Words. A school's list is for learning, so it needs results to look at.


class Play(Mode):
    name, title = "play", _("Play")
    takes: Sequence[str] = Setup._fields[1:]
    takes_for_words = ("language", "pack", "list_name", "level", "rounds", "seed", "clue_language")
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
        length = setup.rounds or once_through or sitting
        return State(setup, words, length).noting(has_few_countries=True)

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
        if not state.words:
            entry = self._built_in(words, state, context)
        elif setup.seed is None and state.length != len(words):
            entry = deck.draw_unseen(words, setup.language, context.player, context.chance(state))
        else:
            entry = words[state.number % len(words)]
        return self.lay_out(state, entry, keys=None if state.puzzle else [it.word for it in words])

    def _built_in(self, words: deck.Words, state: State, context: Context) -> Entry:
        setup = state.setup
        if not is_school_list(setup.pack or ""):
            # A seed deals the same words whatever the menus' language is.
            into = setup.clue_language or (None if setup.seed is None else "en")
            words = deck.readable(words, setup.language, into)
        if setup.seed is None:
            return deck.draw_built_in(words, setup.language, context.player, context.chance(state))
        if state.notes.get("has_few_countries"):  # A game of an earlier release keeps its order.
            words = deck.with_few_countries(words, setup.seed)
        return deck.shuffled(words, setup.seed)[state.number % len(words)]

    def name_of(self, state: State) -> Text:
        title, puzzle = deck.title_of(state.setup), state.puzzle
        if not puzzle or state.setup.word is not None:
            return title
        entry, is_listed = puzzle.entry, state.setup.list_name is not None
        if topic := entry.topic:
            is_own = is_listed and not is_built_in(entry, puzzle.round.language)
            title = topic[0].upper() + topic[1:] if is_own else topic_name(topic)
        blanked = safe_clue(Entry(entry.word, str(title)), puzzle.round.alphabet) or ""
        return title if blanked == str(title) else blanked
