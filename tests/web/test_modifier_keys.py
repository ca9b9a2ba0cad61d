"""Keys as each system's browser reports them: a letter is a guess, and a shortcut is not."""

import pytest
from browsing import join
from playwright.sync_api import expect

OPTION, ALT_GR = {"altKey": True}, {"ctrlKey": True, "altKey": True, "modifierAltGraph": True}
PRESS = "it => !document.body.dispatchEvent(new KeyboardEvent('keydown', it))"


def is_taken(page, key, held):
    return page.evaluate(PRESS, {"key": key, "bubbles": True, "cancelable": True} | held)


@pytest.mark.parametrize(
    ("platform", "typing", "shortcuts"),
    [
        ("MacIntel", OPTION, [("m", {"metaKey": True}), ("ę", ALT_GR), ("Enter", OPTION)]),
        ("iPad", OPTION, [("ę", OPTION | {"metaKey": True}), ("m", {"ctrlKey": True})]),
        ("Win32", ALT_GR, [("d", OPTION), ("в", OPTION), ("d", OPTION | {"ctrlKey": True})]),
    ],
)
def test_a_letter_that_needs_a_modifier_is_a_guess(serve, visit, platform, typing, shortcuts):
    page = join(visit, serve({"ząb": "Gryzie"}), "Ada")
    page.evaluate("value => Object.defineProperty(navigator, 'platform', { value }) && 0", platform)
    assert [key for key, held in shortcuts if is_taken(page, key, held)] == []
    assert is_taken(page, "ą", typing)
    expect(page.locator(".tile.found")).to_have_text(["ą"], ignore_case=True)
    is_taken(page, "Dead", typing)
    expect(page.locator("#answer")).to_be_focused()
