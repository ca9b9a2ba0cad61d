"""Pages and moves as JSON. A page holds no secret too soon, so it can go to a browser whole."""

import json
from base64 import b64decode
from contextlib import suppress
from typing import Any

from hangman.game.errors import Mistake
from hangman.game.keeper import MAX_CHARACTERS
from hangman.game.round import Outcome
from hangman.game.tiles import is_letter
from hangman.match import speech
from hangman.match.mode import COACH, HELP_NAMES
from hangman.match.page import (
    NEXT,
    QUESTION_MARKS,
    Action,
    Choose,
    Guess,
    Help,
    Mark,
    Move,
    Page,
    Paper,
    Team,
)
from hangman.match.summary import SECOND_TRY
from hangman.match.view import View
from hangman.text import Text, _, as_sentence, joined, ngettext
from hangman.words.clues import beside_picture
from hangman.words.entry import tidy

LEFT_TO_THE_BROWSER = ("dark", "animation")
# As a scene's address names them.
OUTCOMES: dict[str, Outcome | None] = {"playing": None, "won": "won", "lost": "lost"}
# A move may also be plain text: a guess, or one of these.
SIGNS: dict[str, Move] = {">": NEXT, "<": SECOND_TRY}
SIGNS |= dict.fromkeys(QUESTION_MARKS, Help("next"))


def read_move(body: bytes) -> tuple[Move, str, int, str]:
    """The move, its id, its round's number and its place."""
    with suppress(ValueError, RecursionError):
        match json.loads(body):
            case {"move": move, "id": str(id), "number": int(number), **rest} if len(id) <= 40:
                return _move(move), id, number, tidy(str(rest.get("place", "")))
    raise Mistake('A move is JSON with "move", "id" and "number".')


def _move(sent: object) -> Move:
    match sent:
        case str(text):
            return SIGNS.get(tidy(text)) or _move({"guess": text})
        case {"guess": str(text)}:
            return Guess(tidy(text[:MAX_CHARACTERS]))
        case {"help": str(kind)}:
            return Help(kind)
        case {"mark": list(places)} if all(type(place) is int for place in places):
            return Mark(tuple(places))
        case {"choose": str(id), "subject": str(subject), "values": dict(given)}:
            values: dict[str, Any] = {
                name: str(value).encode(errors="replace").decode() for name, value in given.items()
            }
            return Choose(id, tidy(subject), values | {"data": b64decode(values.get("data", ""))})
    raise ValueError


def as_data(page: Page) -> dict[str, Any]:
    """JSON, but for its messages. The board and a screen reader need the keys that it adds."""
    report, download = page.report, page.download
    state: dict[str, Any] = page._asdict() | {
        "look": page.look._asdict(),
        "fields": [it._asdict() | {"options": list(it.options.items())} for it in page.fields],
        "actions": [it._asdict() | {"move": _sent(it)} for it in page.actions],
        "slate": page.slate and page.slate._asdict() | {"order": page.slate.order},
        "report": report and report._asdict(),
        "download": download and (download[0], download[1].decode()),
        "paper": page.paper and _sheets(page.paper),
        "qr": page.qr and _qr(page.qr),
        "scene": page.scene and f"{page.scene}/0",
        "teams": [_team(team) for team in page.teams],
    }
    if slate := page.slate:
        word = [slip.wanted for slip in slate.slips if slip.wanted]
        state |= {"clue": beside_picture(slate.clue, slate.picture), "picture": slate.picture}
        state["spoken"] = joined(page.news, speech.spelt_out(word) or speech.clue_of(slate))
    elif page.board:
        state |= _board(page, page.board)
    else:
        state["spoken"] = joined(as_sentence(page.heading), page.news)
        if report and len(report.columns) > 3 and not page.fields:
            state["results"] = {
                "summary": page.news,
                "rows": [
                    (*cells[:3], int(str(cells[3]) or 0), tone == "won")
                    for cells, tone in report.rows
                ],
                "again": any(action.move == SECOND_TRY for action in page.actions),
                "scene": state["scene"],
            }
    return state


def _sheets(paper: Paper) -> str:
    from hangman.web.sheets import sheets  # The static site fetches jinja2 only for this...

    return sheets(paper)


def _qr(link: str) -> str:
    import segno  # ...and segno for this.

    return segno.make_qr(link).svg_inline(light="#fff", omitsize=True)


def _sent(action: Action) -> dict[str, object]:
    match action.move:
        case Choose(id, subject):
            return {"choose": id, "subject": subject}
    return {type(action.move).__name__.lower(): action.move[0]}


def _team(team: Team) -> dict[str, object]:
    return team._asdict() | {"score": ngettext("{count} point", "{count} points", team.points)}


def _board(page: Page, view: View) -> dict[str, Any]:
    board = str(
        _("The answer is {word}.", word="".join(view.answer))
        if view.answer
        else speech.spoken_board(view)
    )
    has_help = any(isinstance(action.move, Help) or action == COACH for action in page.actions)
    return {
        "board": board,
        "tiles": [_tile(view, place) for place in range(len(view.tiles))],
        "order": view.order,
        "joined": view.joined,
        "keys": view.keys,
        "language": view.language,
        "rightToLeft": view.right_to_left,
        "lives": [view.lives, view.rules.lives, speech.lives_left(view)],
        "tries": speech.tries_left(view) or None,
        "scene": f"{view.outcome or 'playing'}/{100 * view.stage // view.rules.lives}",
        "outcome": view.outcome,
        "news": page.news or ("" if view.clue and view.turns else _("Tap a letter, or type one.")),
        "clue": beside_picture(view.clue, view.picture),
        "picture": view.picture,
        "help": HELP_NAMES.get(view.next_help) if has_help else None,
        "next": main.label if (main := page.action("main")) else _("Next word"),
        "spoken": _spoken(page, view, board),
    }


def _spoken(page: Page, view: View, board: Text) -> Text:
    """What has just changed, and no more: a screen reader says all of it after each move."""
    lives = _("{lives}.", lives=speech.lives_left(view))
    if page.ask != "letter":
        return joined(page.news, board, speech.clue_of(view))
    if view.latest:
        return joined(page.news, board if view.latest.places else "", lives)
    opening = joined(as_sentence(page.heading), board, lives)
    return page.news or speech.clue_of(view) or opening


def _tile(view: View, place: int) -> tuple[str, str]:
    tile = view.tiles[place]
    if view.parts[place] and not view.answer:
        return view.parts[place], "blank part"
    if tile is None:
        return (view.answer[place], "missed") if view.answer else ("", "blank")
    return tile, "found" if is_letter(tile[0]) else "given"
