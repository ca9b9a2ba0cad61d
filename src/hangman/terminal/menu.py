"""The first screen, on which Enter starts a round."""

from hangman.play.setup import MODES, Setup
from hangman.progress.store import Store
from hangman.terminal import scene, screen
from hangman.terminal.console import read_keys
from hangman.terminal.text import paint, wrap
from hangman.words.languages import find_language
from hangman.words.packs import topic_of

KEYS = "Enter start · arrows or 1-6 choose · S scene · Q quit"
MORE = "For other languages, topics, levels and your own lists, see 'hangman play --help'."


def choose(remembered: Setup, store: Store, news: str) -> Setup | None:
    modes, at = list(MODES), 0
    numbers = {str(number): mode for number, mode in enumerate(modes, 1)}
    while True:
        name = scene.known_scene(store.settings().get("scene"))
        _draw(remembered, name, at, news)
        key, text = read_keys()[0]
        if key == "enter" or text == " " or text in numbers:
            mode = numbers.get(text, modes[at])
            # A topic and a level are choices for Play alone.
            cleared = remembered._replace(mode=mode, pack=None, level=None)
            return remembered if mode == "play" else cleared
        if text.lower() == "q":
            return None
        if text.lower() == "s":
            names = scene.scene_names()
            store.remember(scene=names[(names.index(name) + 1) % len(names)])
        at = (at + (key == "down") - (key == "up")) % len(modes)


def _draw(setup: Setup, scene_name: str, at: int, news: str) -> None:
    items = [
        paint(f"> {place + 1}  {name}", "cyan") if place == at else f"  {place + 1}  {name}"
        for place, name in enumerate(MODES.values())
    ]
    topic = topic_of(setup.pack) if setup.pack else "all topics"
    words = " · ".join(filter(None, (find_language(setup.language).english, topic, setup.level)))
    width = screen.size()[0]
    body = [*wrap(words, width), *wrap(news or MORE, width, "yellow" if news else "dim")]
    screen.draw("H A N G M A N", body, KEYS, scene.drawing(scene_name), ["", "", *items])
