"""What a screen reader is told."""

import re

from playwright.sync_api import expect

from tests.kiosk.phones.conftest import box, boxes, quick_boxes  # noqa: F401


def test_it_hears_what_is_chosen_switched_on_or_idle(box, phones):  # noqa: F811
    def button(name, **state):
        found = page.get_by_role("button", name=re.compile(f"^{re.escape(name)}(,|$)"), **state)
        box.until(found.count)
        return found

    def press(*names):
        for name in names:
            button(name).dispatch_event("click")

    page = phones(box.link)
    press("c3")
    button("Undo", disabled=False)
    button("Redo", disabled=True)
    button("?, Forgot")
    assert page.locator("#spoken").text_content().split("\n")[0] == "Bram"
    assert page.locator("main").aria_snapshot().count("Undo") == 1
    press("Menu", "New game")
    button("Yellow", pressed=True)
    expect(button("Black")).to_have_attribute("aria-pressed", "false")
    expect(button("Start")).not_to_have_attribute("aria-pressed", "false")
    press("Practice game", "Bram plays earlier")
    button("Practice game, Tiles stay face up", pressed=True)
    button("Bram plays later")
