"""All the games on one server. They outlive the process."""

import secrets

from hangman.game.errors import Mistake
from hangman.game.rules import find_rules
from hangman.play.advisor import Advisor
from hangman.play.class_game import ClassGame
from hangman.play.deck import Deck, shuffled
from hangman.play.pupil import Lesson
from hangman.play.scenes import scene_names
from hangman.progress.classes import ClassRecords
from hangman.progress.store import Store
from hangman.words.entry import Entry

MOST_WORDS = 1000
MOST_SOLO_GAMES = 1000  # Past this, the oldest makes way.
SOLO_WORDS = 10


class School:
    def __init__(self, store: Store) -> None:
        self._store, self._warning = store, ""
        self._records = ClassRecords(store.database)
        self._solo_advisor = Advisor()  # Built-in words are all that solo games need.
        self.games: dict[str, ClassGame] = {}
        self.teacher_token: str = store.settings().get("teacher_token") or secrets.token_urlsafe(16)
        store.remember(teacher_token=self.teacher_token)
        for code, record in self._records.games():
            entries = [Entry(*entry) for entry in record["lesson"]["entries"]]
            lesson = Lesson(**record["lesson"] | {"entries": entries})
            self._set_up(code, lesson, record["solo"]).restore(record)

    @property
    def class_games(self) -> list[ClassGame]:
        """The latest first."""
        return [game for game in reversed(self.games.values()) if not game.solo]

    @property
    def warning(self) -> str:
        """What went wrong with the store. It stays, as the teacher may be looking elsewhere."""
        self._warning = self._store.take_warning() or self._warning
        return self._warning

    def joinable(self, code: str) -> ClassGame | None:
        game = self.games.get("".join(str(int(digit)) for digit in code if digit.isdecimal()))
        return game if game and game.is_open and not game.solo else None

    def start(self, lesson: Lesson, solo: bool = False) -> ClassGame:
        find_rules(lesson.rules)
        if lesson.scene not in scene_names():
            raise Mistake(f"There is no such scene: choose from {', '.join(scene_names())}.")
        if (count := len(lesson.entries)) > MOST_WORDS:
            raise Mistake(f"A class can play up to {MOST_WORDS:,} words, not {count:,}: use fewer.")
        while (code := str(100_000 + secrets.randbelow(900_000))) in self.games:
            pass
        game = self._set_up(code, lesson, solo)
        self._records.save_game(code, game.record())
        return game

    def start_or_carry_on(self, lesson: Lesson) -> ClassGame:
        """The open game on these words, so that a restart keeps its code, or else a new one."""
        words = lesson.language, lesson.entries
        for game in self.class_games:
            if game.is_open and (game.lesson.language, game.lesson.entries) == words:
                return game
        return self.start(lesson)

    def start_solo(self, token: str, deck: Deck, scene: str) -> ClassGame:
        entries = shuffled(deck.entries, secrets.token_hex())[:SOLO_WORDS]
        game = self.start(Lesson(deck.title, deck.language, entries, scene=scene), solo=True)
        game.join(token, "You")
        solos = [it for it in self.games.values() if it.solo]
        for old in {*solos[:-MOST_SOLO_GAMES], *(it for it in solos[:-1] if token in it.pupils)}:
            self.delete(old)
        return game

    def delete(self, game: ClassGame) -> None:
        del self.games[game.code]
        self._records.delete_game(game.code)

    def _set_up(self, code: str, lesson: Lesson, solo: bool) -> ClassGame:
        advisor = self._solo_advisor if solo else Advisor(lesson.entries)
        game = self.games[code] = ClassGame(code, lesson, advisor, self._records, solo)
        return game
