"""A new list: how it was read, the controls that read it otherwise, and its name."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial
from pathlib import PurePath
from typing import Any

from hangman.game.errors import Mistake
from hangman.match.page import Action, Choose, Field, Page, go_to, way_back
from hangman.menus import choices
from hangman.menus.preview import NO_PREVIEW, Preview
from hangman.modes import MODES
from hangman.progress.players import Player
from hangman.text import Text, _
from hangman.words.entry import tidy
from hangman.words.reader import read_list
from hangman.words.reading import Options, WordList

LONGEST_NAME = 60
GUESSED: dict[str, Text] = {"": _("Automatic")}
SPLITS = GUESSED | {"True": _("Many words"), "False": _("One entry")}
SEPARATORS = GUESSED | {"none": _("None"), "tab": _("Tab"), "comma": _("Comma"), "bar": _("Bar")}
SEPARATORS |= {
    "semicolon": _("Semicolon"),
    "colon": _("Colon"),
    "dash": _("Dash"),
    "space": _("Spaces"),
}
CODE_PAGES: dict[str, Text] = {
    it: it for it in ("utf-8", "mac-roman", *(f"cp{page}" for page in range(1250, 1259)))
}
CODE_PAGES |= {"cp932": "cp932 · Shift JIS", "gb18030": "gb18030 · GBK"}
CODE_PAGES |= {"cp949": "cp949 · EUC-KR", "cp950": "cp950 · Big5"}
CONTROLS = (
    Field("split", _("Lines"), "choice", options=SPLITS),
    Field("separator", _("Separator"), "choice", options=SEPARATORS),
    Field("encoding", _("Encoding"), "choice", options=GUESSED | CODE_PAGES),
)
NO_TITLE = Field("no_title", _("No title"), "switch")
TEXT = Field("text", _("A word a line, or “word - clue”"), "text")
FILE = Field("file", _("Text, Word, Markdown, a spreadsheet, Anki, Quizlet or JSON"), "file")


def column_choices(columns: Sequence[str]) -> list[Field]:
    named = GUESSED | {str(at): f"{at} · {it}" for at, it in enumerate(columns, 1)}
    clues = named | {"none": _("None")}
    return [
        Field("word_column", _("Word column"), "choice", options=named, is_optional=True),
        Field("clue_column", _("Clue column"), "choice", options=clues, is_optional=True),
    ]


def controls(columns: Sequence[str] = ()) -> list[Field]:
    languages = GUESSED | choices.languages(with_packs=False)
    language = Field("list_language", _("Language"), "choice", options=languages)
    return [language, *CONTROLS, *column_choices(columns), NO_TITLE]


def _new_list_page(source: Field, player: Player, move: Choose, today: date) -> Page | Choose:
    values, household = move.values, player.household
    name = tidy(values.get("name", ""))[:LONGEST_NAME]
    taken = household.lists()
    stem = PurePath(tidy(values.get("file", ""))).stem[:50] or str(_("My list"))
    unused = household.unused_name(stem)
    columns: list[str] = []
    preview, trouble = None, None
    try:
        if values.get(source.name, "").strip() or move.id == "keep":
            columns = (guessed := _read(values, source is FILE)).columns
            preview = _settled(values, source is FILE, guessed)
        words = preview.words if preview and move.id == "keep" else None
    except Mistake as mistake:
        trouble = mistake.message
    offered = [it for it in controls(columns) if source is FILE or it.name != "encoding"]
    fields = [_filled(it, values.get(it.name, "")) for it in (source, *offered)]
    keep = Action(Choose("keep"), _("Keep and play"), "main")
    page = Page(
        _("A new list"),
        fields=[*fields, Field("name", _("List name"), value=unused, is_optional=True)],
        actions=[way_back(go_to("lists")), keep],
        report=preview.report() if preview else NO_PREVIEW,
    )
    if trouble:
        return page._replace(news=trouble, tone="miss")
    if words and (name not in taken or move.subject == name):
        household.keep_list(name or unused, words.language, words.entries)
        return Choose("start", next(iter(MODES)), {"list": name or unused})
    if move.id == "keep":
        replace = Action(Choose("keep", name), _("Replace and play"), "main")
        news = _("You have a list called {name}. Replace it, or change the name.", name=name)
        return page._replace(news=news, tone="miss", actions=[page.actions[0], replace])
    return page._replace(news=preview.summary if preview else "")


open_list_page, paste_list_page = partial(_new_list_page, FILE), partial(_new_list_page, TEXT)


def _filled(field: Field, value: str) -> Field:
    """A column that was chosen may since have gone."""
    return field._replace(value="" if field.options and value not in field.options else value)


def read_form(values: Mapping[str, Any], is_file: bool) -> Preview:
    """The list in a form that has `controls`, and `FILE` or `TEXT`."""
    return _settled(values, is_file, _read(values, is_file))


def _settled(values: Mapping[str, Any], is_file: bool, read: WordList) -> Preview:
    """A column that is left automatic gives way to one that was chosen."""
    word, clue = (_filled(it, values.get(it.name, "")).value for it in column_choices(read.columns))
    if word or clue:
        guessed = [str(it) for it in read.chosen if it]
        word = word or next((it for it in guessed if it != clue), guessed[0])
        if clue in ("", word):
            clue = next((it for it in guessed[::-1] if it != word and read.chosen[1]), "none")
        read = _read(values, is_file, (int(word), None if clue == "none" else int(clue)))
    return Preview(read, values.get("edits", ""))


def _read(
    values: Mapping[str, Any], is_file: bool, columns: tuple[int, int | None] | None = None
) -> WordList:
    options = Options(
        language=values.get("list_language") or None,
        columns=columns,
        swap=bool(values.get("swap")) and not columns,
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
