"""A new list: how it was read, the controls that read it otherwise, and its name."""

from collections.abc import Mapping
from datetime import date
from functools import partial
from pathlib import PurePath
from typing import Any

from hangman.game.errors import Mistake
from hangman.match.page import Action, Choose, Field, Page, Report, Row, go_to, way_back
from hangman.menus import choices
from hangman.modes import MODES
from hangman.progress.players import Player
from hangman.text import Message, Text, _, joined, ngettext
from hangman.words.clues import topic_label, translated
from hangman.words.dictionary import queries
from hangman.words.entry import tidy
from hangman.words.reader import read_list
from hangman.words.reading import Options, WordList

MOST_SHOWN, LONGEST_NAME = 500, 60
GUESSED: dict[str, Text] = {"": _("Automatic")}
SPLITS = GUESSED | {"True": _("Many words"), "False": _("One entry")}
SEPARATORS = GUESSED | {"none": _("None"), "tab": _("Tab"), "comma": _("Comma"), "bar": _("Bar")}
SEPARATORS |= {
    "semicolon": _("Semicolon"),
    "colon": _("Colon"),
    "dash": _("Dash"),
    "space": _("Spaces"),
}
CODE_PAGES = ("utf-8", "mac-roman", *(f"cp{page}" for page in range(1250, 1259)))
NO_PREVIEW = Report(columns=(_("Word"), _("Clue")))
CONTROLS = (
    Field("split", _("Lines"), "choice", options=SPLITS),
    Field("separator", _("Separator"), "choice", options=SEPARATORS),
    Field("encoding", _("Encoding"), "choice", options=GUESSED | {it: it for it in CODE_PAGES}),
    Field("swap", _("Swap columns"), "switch"),
    Field("no_title", _("No title"), "switch"),
)
CONTROL_NAMES = {
    "lang": _("“Language”"),
    "split": _("“Lines: Many words”"),
    "no_split": _("“Lines: One entry”"),
    "separator": _("“Separator”"),
    "encoding": _("“Encoding”"),
    "swap": _("“Swap columns”"),
    "no_header": _("“No title”"),
}
TEXT = Field("text", _("A word a line, or “word - clue”"), "text")
FILE = Field("file", _("A file: text, a spreadsheet, Anki, Quizlet or JSON"), "file")


def controls() -> list[Field]:
    languages = GUESSED | choices.languages(with_packs=False)
    return [Field("list_language", _("Language"), "choice", options=languages), *CONTROLS]


def _new_list_page(source: Field, player: Player, move: Choose, today: date) -> Page | Choose:
    values, household = move.values, player.household
    name = tidy(values.get("name", ""))[:LONGEST_NAME]
    taken = household.lists()
    stem = PurePath(tidy(values.get("file", ""))).stem[:50] or str(_("My list"))
    unused = household.unused_name(stem)
    offered = [it for it in controls() if source is FILE or it.name != "encoding"]
    fields = [it._replace(value=values.get(it.name, "")) for it in (source, *offered)]
    keep = Action(Choose("keep"), _("Keep and play"), "main")
    page = Page(
        _("A new list"),
        fields=[*fields, Field("name", _("List name"), value=unused, is_optional=True)],
        actions=[way_back(go_to("lists")), keep],
        report=NO_PREVIEW,
    )
    if not (values.get(source.name, "").strip() or move.id == "keep"):
        return page
    try:
        words = read_form(values, source is FILE)
    except Mistake as mistake:
        return page._replace(news=mistake.message, tone="miss")
    if move.id == "keep" and (name not in taken or move.subject == name):
        household.keep_list(name or unused, words.language, words.entries)
        return Choose("start", next(iter(MODES)), {"list": name or unused})
    page = page._replace(news=summary(words), report=preview(words))
    if move.id == "keep":
        replace = Action(Choose("keep", name), _("Replace and play"), "main")
        news = _("You have a list called {name}. Replace it, or change the name.", name=name)
        return page._replace(news=news, tone="miss", actions=[page.actions[0], replace])
    return page


open_list_page, paste_list_page = partial(_new_list_page, FILE), partial(_new_list_page, TEXT)


def read_form(values: Mapping[str, Any], is_file: bool) -> WordList:
    """The list in a form that has `controls`, and `FILE` or `TEXT`."""
    options = Options(
        language=values.get("list_language") or None,
        swap=bool(values.get("swap")),
        split={"True": True, "False": False}.get(values.get("split", "")),
        separator=values.get("separator") or None,
        encoding=values.get("encoding")
        if is_file and values.get("encoding") in CODE_PAGES
        else None,
        header=not values.get("no_title"),
    )
    if not is_file:
        return read_list(values.get("text", "").encode(errors="replace"), _("The text"), options)
    if not values.get("file"):
        raise Mistake("Choose a file first.")
    return read_list(values.get("data", b""), values["file"], options)


def summary(words: WordList) -> Text:
    asked = len(queries(words.entries, words.language))
    clues = sum(1 for entry in words.entries if entry.clue)
    return joined(
        ngettext("{count} word", "{count} words", len(words.entries)),
        ngettext("{count} clue", "{count} clues", clues),
        ngettext("{count} line skipped", "{count} lines skipped", len(words.skipped)),
        ngettext("{count} spelling to check", "{count} spellings to check", asked) if asked else "",
        between=", ",
    )


def preview(words: WordList, most: int = MOST_SHOWN) -> Report:
    columns = [_("Word"), _("Clue"), *[_("Topic")] * any(it.topic for it in words.entries)]
    code = words.language
    rows = [
        Row([it.word, translated(it, code).clue or "", topic_label(it, code)][: len(columns)])
        for it in words.entries[:most]
    ]
    asked = len(queries(words.entries, words.language))  # They lead the notes, and stay first.
    notes: list[Text] = [_(it, **CONTROL_NAMES) for it in words.notes if isinstance(it, Message)]
    notes[asked:asked] = [line.message for line in words.skipped[:MOST_SHOWN]]
    return Report(columns=columns, rows=rows, notes=notes)
