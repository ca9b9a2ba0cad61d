"""All that passes between a front end and the rest: a move comes in, and a page goes out."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from hangman.game.round import Outcome
from hangman.game.spelling import Slip
from hangman.match.scripts import laid_out
from hangman.match.view import View
from hangman.text import Text, _, joined
from hangman.words.entry import Entry

QUESTION_MARKS = ("?", "؟", "？")  # Each asks for help.


class Guess(NamedTuple):
    text: str


class Help(NamedTuple):
    kind: str  # "clue", "suggestion" or "letter"; or "next", for those three in turn.


class Mark(NamedTuple):
    places: tuple[int, ...]  # The tiles that hold the letter asked about, from 0.


class Choose(NamedTuple):
    id: str
    subject: str = ""
    values: Mapping[str, Any] = {}  # What the page's fields hold.


Move = Guess | Help | Mark | Choose
CHANGE = Choose("change")  # A field that is no line to type has changed.
NEXT, BACK, PASS = Choose("next"), Choose("back"), Choose("pass")
HEAR = Choose("hear")  # The front end says the page's speech again, and sends nothing.
COPY, PRINT = Choose("copy"), Choose("print")  # So with these: its `share`, and the page itself.
HOME = "home"


class Field(NamedTuple):
    """A switch holds "on" or "". A file holds its name, and `data` among the values its bytes.

    A spelling is a line that nothing may correct, and its options are letters to put on keys.
    """

    name: str
    label: Text
    kind: Literal["line", "secret", "text", "file", "choice", "list", "switch", "spelling"] = "line"
    value: str = ""
    options: Mapping[str, Text] = {}
    key: str = ""
    is_optional: bool = False  # A line that is passed over, unless the player goes to it.


class Action(NamedTuple):
    """The main one is on Enter, and the way back on Escape. Tools stand in the header."""

    move: Move
    label: Text
    role: Literal["main", "back", "plain", "tool", "card", "player", "seated"] = "plain"
    key: str = ""  # A character, or "backspace".
    about: Text = ""
    icon: str = ""  # An SVG path, 24 by 24.
    question: Text = ""  # To be answered with yes first.
    is_enabled: bool = True


class Bar(NamedTuple):
    label: Text
    share: float
    note: Text
    tone: str = ""


class Chart(NamedTuple):
    title: Text
    bars: Sequence[Bar]


class Row(NamedTuple):
    cells: Sequence[Text]
    tone: str = ""


class Keys(NamedTuple):
    """Under these, what is entered in a row is sent in `edits`. A tick holds "on" or ""."""

    tick: str
    cells: Sequence[str]  # Of the first cells, which can be mended.
    is_ticked: bool = True
    doubt: Text = ""  # Why the row is doubted.


class Report(NamedTuple):
    figures: Sequence[tuple[Text, Text]] = ()  # Each number, and its name.
    charts: Sequence[Chart] = ()
    columns: Sequence[Text] = ()
    rows: Sequence[Row] = ()
    notes: Sequence[Text] = ()
    told: Sequence[Text] = ()  # The charts in sentences, for a front end that cannot draw.
    doubts: Sequence[Text] = ()  # They come first. Their rows have the tone "doubt".
    keys: Sequence[Keys] = ()  # For each row, if rows can be edited. One left out is "out".


class Slate(NamedTuple):
    """A word to spell: its clue, and perhaps its letters, alone or beside a try."""

    language: str
    right_to_left: bool
    clue: str | None
    picture: str | None
    slips: Sequence[Slip] = ()

    @property
    def order(self) -> tuple[int, ...]:
        """The slips' places, as a line is filled from its start."""
        return laid_out([it.wanted or it.typed for it in self.slips], self.right_to_left)


class Team(NamedTuple):
    name: Text
    points: int
    is_up: bool = False  # It is their turn.
    rank: int = 0  # On a podium, from 1. Teams with equal points share one.


class Speech(NamedTuple):
    text: str
    language: str


class Paper(NamedTuple):
    kind: str  # "worksheet" or "look-cover-write".
    title: str
    language: str
    words: Sequence[Entry]


class Look(NamedTuple):
    scene: str = "snowman"
    dark: bool = False
    animation: bool = True
    language: str = "en"  # Of the menus.
    is_mirrored: bool = False


class Page(NamedTuple):
    heading: Text
    news: Text = ""
    tone: str = ""  # A verdict, an outcome, or nothing.
    board: View | None = None
    slate: Slate | None = None
    speech: Speech | None = None  # To be said once, when it first comes.
    ask: Literal["letter", "places"] | None = None
    letter: str = ""  # The one whose places are asked for.
    fields: Sequence[Field] = ()
    actions: Sequence[Action] = ()
    report: Report | None = None
    score: Text = ""
    teams: Sequence[Team] = ()  # Beside a board, a scoreboard. Without one, a podium.
    seconds: int = 0  # For this turn. When they are up, the front end sends PASS.
    is_full_screen: bool = False
    share: Text = ""  # A result or a link, to copy.
    qr: str = ""  # A link, to show as a QR code.
    paper: Paper | None = None
    scene: Outcome | Literal["playing"] | None = None  # The picture of a page that has no board.
    download: tuple[str, bytes] | None = None  # A file to save, and its name.
    place: str = HOME  # Where the next move is to be sent...
    number: int = 0  # ...and for which round.
    look: Look = Look()

    def action(self, role: str) -> Action | None:
        return next((action for action in self.actions if action.role == role), None)

    def after(self, warning: Text) -> "Page":
        """With that ahead of its news."""
        news = joined(warning, self.news, between="\n")
        return self._replace(news=news, tone="miss") if warning else self

    def keyed(self, key: str) -> Action | None:
        key = "?" if key in QUESTION_MARKS else key.lower()
        return next((action for action in self.actions if key and action.key == key), None)


def is_choice(move: Move, id: str) -> bool:
    """Whatever values come with it."""
    return isinstance(move, Choose) and move.id == id


def go_to(place: str) -> Choose:
    return Choose("open", place)


def way_back(move: Move = BACK) -> Action:
    return Action(move, _("Back"), "back")


MENU = Action(go_to(HOME), _("Menu"), "back")
COVER = Action(Choose("cover"), _("Cover it and write it"), "main")
