import pytest
from browsing import assert_accessible
from playwright.sync_api import expect


@pytest.mark.parametrize("is_teacher", [True, False])
def test_a_list_is_settled_in_its_preview(serve, visit, is_teacher):
    page = visit(serve({}).teacher_url)
    page.set_viewport_size({"width": 360, "height": 700})
    if not is_teacher:
        page.goto(page.url + "/play#paste_list")
    page.locator("[name=text]").fill("cat - pet\nowl - bird\nhen - lays\nfox - red\nbee")
    expect(page.locator(".doubts")).to_contain_text("line 5")
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.get_by_label("bee", exact=True).focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.type("hu")
    expect(page.locator(".doubts")).to_be_hidden()
    page.keyboard.type("ms\n")
    page.get_by_label("cat", exact=True).uncheck()
    expect(page.locator("#news, #preview").get_by_text("4 words, 4 clues")).to_be_visible()
    page.get_by_role("button", name="Keep for later" if is_teacher else "Keep and play").click()
    expect(page.locator(".doubts")).to_have_count(0)
    name = "Our words" if is_teacher else "My list"
    address = page.url.partition("/teacher")[0] + f"/teacher/lists/words.csv?name={name}"
    kept = page.request.get(address).text()
    assert "bee,hums" in kept
    assert "cat" not in kept
