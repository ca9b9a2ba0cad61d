"""The first screen, on which Enter starts a round."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from hangman.play.menus import LEVEL_NAMES, RULE_NAMES, language_names, topic_names
from hangman.play.scenes import scene_names
from hangman.play.setup import MODES, Setup, remembered_setup
from hangman.progress.store import Store
from hangman.terminal import scene, screen
from hangman.terminal.console import read_keys
from hangman.terminal.text import paint, wrap

T = TypeVar("T")
KEYS = "Enter start · arrows or 1-6 choose · a letter changes its line · Q quit"
OWN_LIST = "To play a list of your own: hangman FILE"


def choose(store: Store, news: str) -> Setup | None:
    modes, at = {str(number): mode for number, mode in enumerate(MODES, 1)}, 0
    while True:
        setup, scene_name = remembered_setup(store.settings()), scene.chosen(store)
        choices: dict[str, tuple[str, str, Any, Mapping[Any, str]]] = {
            "L": ("Language", "language", setup.language, language_names()),
            "T": ("Topic", "pack", setup.pack, topic_names(setup.language)),
            "V": ("Level", "level", setup.level, LEVEL_NAMES),
            "R": ("Rules", "rules", setup.rules, RULE_NAMES),
            "S": ("Scene", "scene", scene_name, scene_names()),
        }
        body = [
            f"{paint(letter, 'cyan')}  {label:9} {names.get(value, value)}"
            for letter, (label, _, value, names) in choices.items()
        ]
        body += wrap(news or OWN_LIST, screen.size()[0], "yellow" if news else "dim")
        items = _marked((f"{number}  {MODES[mode]}" for number, mode in modes.items()), at)
        screen.draw(screen.TITLE, body, KEYS, scene.drawing(scene_name), ["", "", *items])
        key, text = read_keys()[0]
        if key == "enter" or text == " " or text in modes:
            mode = modes.get(text, modes[str(at + 1)])
            # A topic and a level are choices for Play alone.
            return setup if mode == "play" else setup._replace(mode=mode, pack=None, level=None)
        if text.upper() == "Q":
            return None
        if text.upper() in choices:
            label, setting, value, names = choices[text.upper()]
            if (picked := pick(label, names, value)) != value:
                pack = None if setting == "language" else setup.pack
                store.remember(**{"language": setup.language, "pack": pack, setting: picked})
        at = (at + (key == "down") - (key == "up")) % len(modes)


def pick(heading: str, names: Mapping[T, str], current: T) -> T:
    """One of a list that may be longer than the screen. Escape keeps `current`."""
    values, labels, typed = list(names), list(names.values()), ""
    at = values.index(current) if current in names else 0
    while True:
        room = max(screen.size()[1] - 4, 1)
        top = max(min(at - room // 2, len(values) - room), 0)
        keys = "Enter choose · arrows, or type a name · Esc back"
        screen.draw(heading, _marked(labels, at)[top : top + room], keys)
        for key, text in read_keys():
            if key in ("enter", "escape"):
                return values[at] if key == "enter" else current
            typed = typed + text.lower() if text else ""
            found = [it for it in labels if typed and it.lower().startswith(typed)]
            at = labels.index(found[0]) if found else at + (key == "down") - (key == "up")
            at %= len(values)


def _marked(items: Iterable[str], at: int) -> list[str]:
    return [
        paint(f"> {it}", "cyan") if place == at else f"  {it}" for place, it in enumerate(items)
    ]
