"""Missed words come back at growing intervals, until they are learnt."""

from hangman.match import deck
from hangman.match.mode import Mode, NothingToPlay
from hangman.match.setup import Setup
from hangman.match.state import Context, State
from hangman.progress.word_book import word_book
from hangman.text import _, ngettext


class Practice(Mode):
    name, title = "practice", _("Practice")
    about = _("The words that you missed come back until you know them.")
    icon = "M4 11a8 8 0 0 1 15-3m1-5v5h-5M20 13a8 8 0 0 1-15 3m-1 5v-5h5"
    takes = ("language", "pack", "list_name", "clue_language", *Mode.takes)

    def usual(self, setup: Setup) -> Setup:
        """Words of every language and topic, unless some are named."""
        return setup._replace(language="", pack=None)

    def open(self, setup: Setup, context: Context) -> State:
        words = deck.built_in(setup.language, setup.pack) if setup.pack else ()
        chosen = {entry.word: entry for entry in deck.listed(setup, context.player) or words}
        household = context.player.household
        own = set() if chosen else set().union(*map(household.words, household.lists()))
        cards = [
            (card.due, card)
            for (language, word), card in word_book(context.player.history()).items()
            if card.due and setup.language in ("", language)
            if (word in chosen if chosen else card.was_missed or (card.was_helped and word in own))
        ]
        if not cards:
            raise NothingToPlay(
                "Nothing to practise yet: the words that you miss will come back here."
            )
        cards.sort(key=lambda pair: pair[0])
        if not (due := [card for day, card in cards if day <= context.today][: setup.rounds]):
            days = ngettext("{count} day", "{count} days", (cards[0][0] - context.today).days)
            raise NothingToPlay(
                "All practised for today! The next word comes back in {days}.", days=days
            )
        rounds = [card.latest for card in due]
        words = tuple(chosen.get(it.word) or deck.entry_of(it) for it in rounds)
        # The clue is the question here, so it does not count as help.
        state = State(setup._replace(show_clue=True), words, len(due)).noting(
            languages=[played.language for played in rounds],
            misspelt=[number for number, card in enumerate(due, 1) if card.needs_spelling],
        )
        return self.next_round(state, context)

    def deal(self, state: State, context: Context) -> State:
        languages = state.notes["languages"]
        language, pairs = languages[state.number], zip(state.words, languages, strict=True)
        alike = (entry.word for entry, its_language in pairs if its_language == language)
        keys = deck.open_keys(deck.alphabet_of(language), alike)
        return self.lay_out(state, state.words[state.number], language, keys)

    def is_spelt_alone(self, state: State) -> bool:
        return state.number in state.notes.get("misspelt", ())
