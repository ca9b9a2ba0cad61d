"""One tab's visit. `worker.js` passes each request in, and keeps the store's file."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any

from hangman.art.scenes import still
from hangman.game.round import Outcome
from hangman.match.page import HOME, Page
from hangman.menus.visit import Visit
from hangman.progress.players import Household
from hangman.progress.records import Records
from hangman.text import _
from hangman.text.catalogues import first_spoken, use_language
from hangman.web.site.parts import Missing, Parts
from hangman.web.state import as_json, read_move
from hangman.words.languages import find_language, known_languages
from hangman.words.packs import pack_languages

LEFT_TO_THE_BROWSER = ("dark", "animation")
OUTCOMES: dict[str, Outcome] = {"won": "won", "lost": "lost"}


class Tab:
    def __init__(self, about: str) -> None:
        """JSON: the store's path, the parts, the browser's languages and the site's address."""
        self._about = json.loads(about)
        self.parts = Parts(Path(self._about["root"]), self._about["standIns"])
        self._visit: Visit | None = None

    def answer(self, request: str) -> str:
        """JSON: a page and its scene, or else the name of a part that it needs."""
        visit = self._visit = self._visit or self._new_visit()
        try:
            page = _page(visit, json.loads(request))
            use_language(page.look.language)
            state = json.loads(as_json(page))
            stills = state["scene"] and _stills(page.look.scene, state["scene"])
            return json.dumps({"page": state, "stills": stills})
        except BaseException as fault:
            visit.let_go()
            if isinstance(fault, Missing):
                return json.dumps({"missing": str(fault)})
            raise
        finally:
            visit.household.records.close()  # All is then in the one file.

    def _new_visit(self) -> Visit:
        languages = [find_language(tag).code for tag in self._about["languages"]]
        household = Household(Records(Path(self._about["store"])))
        with_packs = (code for code in languages if code in pack_languages())
        household.usual_settings = {"language": next(with_packs, None)}
        visit = Visit(household, LEFT_TO_THE_BROWSER, address=self._about["address"])
        visit.usual_language = first_spoken(languages)
        return visit


def _page(visit: Visit, request: dict[str, Any]) -> Page:
    visit.voices = request["voices"].split(",").__contains__
    here = request["place"] or HOME
    if part := request.get("lacking"):
        return _without(part, visit.send(here))
    if not request["move"]:
        return visit.send(here)
    move, id, number, place = read_move(request["move"].encode(errors="replace"))
    return visit.send(place or here, move, id, number)


def _without(part: str, page: Page) -> Page:
    news = _("That needs a connection the first time. Go online and try again.")
    if language := known_languages().get(part):
        news = _(
            "{language} is not on this device yet. Choose it once while you are online.",
            language=language.name,
        )
    return page._replace(news=news, tone="" if page.board or page.slate else "miss")


@lru_cache(maxsize=32)
def _stills(name: str, moment: str) -> dict[str, str]:
    outcome, percent = moment.split("/")
    return {
        light: still(name, int(percent) / 100, OUTCOMES.get(outcome), light == "night")
        for light in ("day", "night")
    }
