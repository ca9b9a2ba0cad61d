"""Keys as each system's Tk reports them: a letter is typed, and a shortcut is not."""

import runpy
import sys
from types import SimpleNamespace

import pytest

from hangman.desktop import keys


@pytest.mark.parametrize(
    ("platform", "typing", "shortcuts"),
    [
        ("darwin", {"Option": 0x10, "Shift+Option": 0x11}, {"Command": 0x8, "Ctrl+Option": 0x14}),
        ("win32", {"AltGr": 0x20004, "Num Lock": 0x8}, {"Alt": 0x20000, "Ctrl": 0x4}),
        ("linux", {"AltGr": 0x80, "Num Lock": 0x10}, {"Alt": 0x8, "Ctrl+Alt": 0xC, "Super": 0x40}),
    ],
)
def test_a_letter_that_needs_a_modifier_is_typed(monkeypatch, platform, typing, shortcuts):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        typed_text = runpy.run_path(keys.__file__)["typed_text"]
        typed = {
            name: typed_text(SimpleNamespace(state=state, char="ą"))
            for name, state in (typing | shortcuts).items()
        }
    assert typed == dict.fromkeys(typing, "ą") | dict.fromkeys(shortcuts, "")
