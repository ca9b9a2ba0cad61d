"""The two ends of a homework link: the teacher's copy of it, and the pupil's way in."""

from datetime import date

from hangman.game.errors import Mistake
from hangman.match.link import ACTIVITIES, Assignment, read_code
from hangman.match.page import COPY, MENU, PRINT, Action, Choose, Field, Page, Report, go_to
from hangman.modes.homework import Homework
from hangman.progress.players import Household, Player
from hangman.text import Text, _, joined, ngettext
from hangman.words.entry import tidy

LONGEST_QR = 2000  # Bytes. A code can hold more, but its dots get too fine for a camera.
NO_SECRET = _(
    "The words are in the link itself, and no server sees them. They cannot be read at a glance, "
    "but they are no secret from a determined pupil."
)


def homework_link_page(player: Player, move: Choose, today: date) -> Page:
    try:
        work = read_code(code := move.values["of"])
    except Mistake as mistake:
        return _refusal(mistake)
    link = f"{move.values['address']}#homework/{code}"
    fits = len(link.encode()) <= LONGEST_QR
    news = _("Send the link to your pupils, or print its QR code.")
    news = news if fits else _("This list is too long for a QR code. Send the link to your pupils.")
    notes = [NO_SECRET]
    if work.activity == "test" and not all(it.clue for it in work.words):
        notes.append(
            _("On a device with no voice, a word with no clue is shown first. The result says so.")
        )
    return Page(
        work.title,
        news,
        score=_about(work),
        actions=[
            Action(go_to("handouts"), _("Back"), "back"),
            Action(COPY, _("Copy the link"), "main"),
            *[Action(PRINT, _("Print"))] * fits,
            Action(go_to(f"homework/{code}"), _("Try it")),
        ],
        report=Report(notes=notes),
        share=link,
        qr=link if fits else "",
    )


def homework_page(player: Player, move: Choose, today: date) -> Page | Choose:
    """It always asks who is there, since brothers and sisters share a device and a link."""
    try:
        work = read_code(code := move.values["of"])
    except Mistake as mistake:
        return _refusal(mistake)
    page = Page(work.title or Homework.title, score=_about(work), scene="playing")
    named = {it.id: it for it in player.household.players() if it.name}
    if move.id == "begin" and move.subject in named:
        return Choose("hand-out", move.subject, {"link": code})
    if move.id in ("begin", "other") or not named:
        page = page._replace(
            news=_("Write your name, so that your teacher knows whose result it is."),
            fields=[Field("name", _("Name"))],
            actions=[MENU, Action(Choose("begin"), _("Start"), "main")],
        )
        if move.id != "begin":
            return page
        try:
            pupil = _called(tidy(move.values.get("name", "")), player.household)
        except Mistake as mistake:
            return page._replace(news=mistake.message, tone="miss")
        return Choose("hand-out", pupil.id, {"link": code})
    seats = [
        Action(
            Choose("begin", it.id), _seat(it, work.id), "main" if it.id == player.id else "plain"
        )
        for it in named.values()
    ]
    actions = [MENU, *seats, Action(Choose("other"), _("I am someone else"))]
    return page._replace(news=_("Who is doing this homework?"), actions=actions)


def _called(name: str, household: Household) -> Player:
    """Someone who has played alone and unnamed keeps their word book."""
    first, *others = household.players()
    if not (first.name or others):
        return first.renamed(name)
    return household.find(name) or household.add(name)


def _seat(player: Player, id: str) -> Text:
    is_over = player.matches(lambda match: match["is_over"]).get(id)
    step = {None: _("Start"), False: _("Carry on"), True: _("See my results")}[is_over]
    return _("{name}: {value}", name=player.name, value=step)


def _about(work: Assignment) -> Text:
    size = ngettext("{count} word", "{count} words", len(work.words))
    return joined(Homework.title, ACTIVITIES[work.activity], size, between=" · ")


def _refusal(mistake: Mistake) -> Page:
    return Page(Homework.title, mistake.message, "miss", actions=[MENU], scene="playing")
