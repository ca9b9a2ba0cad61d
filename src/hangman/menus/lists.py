"""The household's own lists."""

from datetime import date

from hangman.match.deck import list_title
from hangman.match.page import MENU, Action, Choose, Field, Page, go_to
from hangman.modes import MODES
from hangman.progress.players import Player
from hangman.text import _, joined, ngettext
from hangman.words.languages import find_language

NEW = [Action(go_to("open_list"), _("Open a file…")), Action(go_to("paste_list"), _("Paste text"))]


def lists_page(player: Player, move: Choose, today: date) -> Page:
    if move.id == "delete":
        player.household.delete_list(move.values.get("list", ""))
    names = {
        name: joined(
            list_title(name),
            find_language(kept.language).english,
            ngettext("{count} word", "{count} words", kept.size),
            between=" · ",
        )
        for name, kept in player.household.lists().items()
    }
    if not names:
        news = _("Bring a spelling list, a spreadsheet, or your Anki or Quizlet cards.")
        actions = [MENU, NEW[0]._replace(role="main"), NEW[1]]
        return Page(_("My lists"), news, actions=actions, scene="playing")
    first, *others = (
        Action(Choose("start", name), mode.title)
        for name, mode in MODES.items()
        if "list_name" in mode.takes
    )
    delete = Action(Choose("delete"), _("Delete…"), question=_("Delete that list?"))
    tools = [action._replace(role="tool") for action in NEW]
    return Page(
        _("My lists"),
        fields=[Field("list", _("List"), "list", next(iter(names)), names)],
        actions=[MENU, first._replace(role="main"), *others, delete, *tools],
    )
