"""A player's word book: for each list, what is learnt, being learnt and due."""

from collections import Counter
from datetime import date

from hangman.match import deck
from hangman.match.page import MENU, Action, Choose, Field, Page, Report
from hangman.modes.practice import Practice
from hangman.progress.players import Player
from hangman.progress.word_book import Card, word_book
from hangman.text import Text, _, figure, joined, ngettext
from hangman.words.packs import is_school_list, pack_ids, read_pack, topic_of
from hangman.words.topics import topic_name

STANDINGS = {
    "due": _("Due"),
    "learning": _("Being learnt"),
    "learnt": _("Learnt"),
    "new": _("Not tried"),
}
MOST_SHOWN = 500
Key = tuple[str, str]


def word_book_page(player: Player, move: Choose, today: date) -> Page | Choose:
    usual = player.usual_list()
    book = move.values.get("book", usual and f"list:{usual}")
    kind, _colon, name = book.partition(":")
    if move.id == "practise":
        return Choose("start", Practice.name, {kind: name})
    if move.id == "drop":
        language, _space, word = move.values.get("word", "").partition(" ")
        player.drop(language, {word})
    cards = word_book(player.history())
    books = _books(player, cards)
    keys = _words_of(kind, name, player) if book and book in books else None
    if keys is None:
        book, keys = "", [key for key, card in cards.items() if card.was_missed]
    standings = {key: _standing(cards.get(key), today) for key in keys}
    counts = Counter(standings.values())
    in_order = sorted(keys, key=lambda key: list(STANDINGS).index(standings[key]))[:MOST_SHOWN]
    words = {" ".join(key): _line(key[1], cards.get(key), today) for key in in_order}
    fields = [Field("book", _("List"), "choice", book, books, "l")]
    heading = joined(_("Word book"), player.name, between=" · ")
    if not words:
        news = _("The words that you miss or misspell will show here.")
        return Page(heading, news, fields=fields, actions=[MENU], scene="playing")
    drop = _("Drop that word? It will not come back unless you miss it again.")
    return Page(
        heading,
        fields=[*fields, Field("word", _("Word"), "list", next(iter(words)), words)],
        actions=[
            MENU,
            Action(
                Choose("practise"),
                _("Practise the due words"),
                "main",
                is_enabled=counts["due"] > 0,
            ),
            Action(Choose("drop"), _("Drop the word…"), question=drop),
        ],
        report=Report(
            [(figure(counts[it]), STANDINGS[it]) for it in STANDINGS if book or it != "new"]
        ),
    )


def _books(player: Player, cards: dict[Key, Card]) -> dict[str, Text]:
    """Every list of the household's, and the school lists that have been started."""
    topics = {card.latest.topic for card in cards.values()}
    packs = [it for it in pack_ids("en") if is_school_list(it) and topic_of(it) in topics]
    books: dict[str, Text] = {"": _("All the words that I missed")}
    books |= {f"list:{name}": deck.list_title(name) for name in player.household.lists()}
    return books | {f"school_list:{pack}": topic_name(topic_of(pack)) for pack in packs}


def _words_of(kind: str, name: str, player: Player) -> list[Key]:
    if kind == "school_list":
        return [("en", entry.word) for entry in read_pack(name)]
    language = player.household.lists()[name].language
    return [(language, entry.word) for entry in player.household.entries(name, deck.words_of) or ()]


def _standing(card: Card | None, today: date) -> str:
    if card is None or card.due is None:
        return "learnt" if card else "new"
    return "due" if card.is_due(today) else "learning"


def _line(word: str, card: Card | None, today: date) -> Text:
    standing = STANDINGS[_standing(card, today)]
    if card and card.due and card.due > today:
        days = (card.due - today).days
        standing = ngettext(
            "Being learnt, back in {count} day", "Being learnt, back in {count} days", days
        )
    typed = ", ".join([*dict.fromkeys(card.typed)][-3:]) if card else ""
    return joined(word, standing, typed and _("you wrote {typed}", typed=typed), between=" · ")
