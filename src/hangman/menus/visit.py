"""A visit: all that a front end talks to. It takes a move for a place, and gives the next page.

A menu is a function from a player and a choice to a page, or else to the choice that follows.
"""

import os
from collections.abc import Collection
from datetime import date
from importlib import import_module

from hangman.game.errors import Mistake
from hangman.match.match import Clock, Match
from hangman.match.page import HOME, NEXT, Choose, Move, Page
from hangman.match.setup import Setup, remembered_setup
from hangman.match.summary import PLAY_AGAIN
from hangman.menus.settings import look_of
from hangman.menus.unfinished import clear_away, saved_matches, unfinished
from hangman.modes import MODES
from hangman.progress.players import Household, Player
from hangman.text import Text

LOOK = Choose("look")
MATCHES_AT_HAND = 4  # A browser may have several tabs.
# The module of each place, which is loaded when it is first opened. Its function is PLACE_page.
MENUS = {name: name for name in (HOME, "unfinished", "lists", "players", "statistics", "settings")}
MENUS |= {
    "open_list": "new_list",
    "paste_list": "new_list",
    "new_player": "players",
    "rename": "players",
}


class Visit:
    def __init__(
        self, household: Household, lacks: Collection[str] = (), clock: Clock = date.today
    ) -> None:
        """`lacks` names the settings that this front end leaves to its system."""
        self.household, self._lacks, self._clock = household, lacks, clock
        self._matches: dict[tuple[str, str], Match] = {}
        self._sit(household.last_player().id)

    @property
    def setup(self) -> Setup:
        return remembered_setup(self.player.settings())

    @property
    def unfinished(self) -> dict[str, Text]:
        return unfinished(self.player, self._clock())

    def place_of(self, match_id: str) -> str | None:
        found = (self._match(player, match_id) for player in self.household.players())
        return next((match.place for match in found if match), None)

    def start(self, setup: Setup, id: str = "") -> Page:
        """The first page of a match. Raises Mistake if there can be none."""
        mode = MODES[setup.mode]
        fixed = mode.fixed_id(setup, self._clock())
        match = self._match(self.player, fixed) if fixed else None
        if match is None:
            match = Match(mode, self.player, fixed or id or os.urandom(8).hex(), self._clock)
            self._hold(match.start(setup))
            clear_away(self.player, self._clock(), but=[it.id for it in self._matches.values()])
        return self._dressed(match.page)

    def send(self, place: str, move: Move = LOOK, id: str = "", number: int | None = None) -> Page:
        try:
            return self._dressed(self._answer(place, move, id, number))
        except Mistake as mistake:
            look = LOOK._replace(values=move.values) if isinstance(move, Choose) else LOOK
            page = self.send(place if place in MENUS else HOME, look)
            return page._replace(news=mistake.message, tone="miss")

    def _answer(self, place: str, move: Move, id: str, number: int | None) -> Page:
        match move:
            case Choose("open", subject):
                return self._answer(subject, LOOK, "", None)
            case Choose("sit", subject):
                self._sit(subject).sit_down()
                return self._answer(place if place == "players" else HOME, LOOK, "", None)
            case Choose("start", name, values) if name in MODES:
                return self.start(self._setup_for(name, values.get("list")))
            case Choose("resume", subject, values):
                page = (match := self._found(self.player, subject or values.get("match", ""))).page
                return match.send(NEXT) if page.board and page.board.outcome else page
            case Choose() if place in MENUS:
                menu = getattr(import_module(f"hangman.menus.{MENUS[place]}"), f"{place}_page")
                answer: Page | Choose = menu(self.player, move, self._clock())
                self._sit(self.player.id)  # They may have been renamed or deleted.
                if move.id in ("forget", "reset", "delete"):
                    self._matches.clear()
                if isinstance(answer, Choose):
                    return self._answer(place, answer, "", None)
                return answer._replace(place=place)
        player_id, _slash, match_id = place.removeprefix("match/").partition("/")
        match = self._found(self._player(player_id), match_id)
        if isinstance(move, Choose) and move.id == PLAY_AGAIN.id:
            return self.start(match.state.setup._replace(seed=None))
        return match.send(move, id, number)

    def _setup_for(self, mode: str, list_name: str | None) -> Setup:
        setup = self.setup._replace(mode=mode)
        if list_name is None:
            return setup
        kept = self.household.lists().get(list_name)
        language = kept.language if kept else setup.language
        return setup._replace(list_name=list_name, language=language, pack=None, level=None)

    def _found(self, player: Player, id: str) -> Match:
        if match := self._match(player, id):
            return match
        raise Mistake("That game is over, or is no longer kept.")

    def _match(self, player: Player, id: str) -> Match | None:
        match = self._matches.get((player.id, id))
        if not match and (saved := saved_matches(player).get(id)):
            match = Match(MODES[saved.state.setup.mode], player, id, self._clock).resume()
        return self._hold(match) if match else None

    def _hold(self, match: Match) -> Match:
        self._matches.pop(key := (match.player.id, match.id), None)
        self._matches = dict([*self._matches.items(), (key, match)][-MATCHES_AT_HAND:])
        return match

    def _player(self, id: str) -> Player:
        if id == self.player.id:
            return self.player
        return next((it for it in self.household.players() if it.id == id), self.player)

    def _sit(self, id: str) -> Player:
        players = self.household.players()
        self.player = next((player for player in players if player.id == id), players[0])
        return self.player

    def _dressed(self, page: Page) -> Page:
        fields = [field for field in page.fields if field.name not in self._lacks]
        return page._replace(fields=fields, look=look_of(self.player.settings()))
