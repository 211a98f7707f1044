"""The page of somebody who typed the short address."""

from playwright.sync_api import expect

from tests.kiosk.phones.conftest import box, boxes, quick_boxes  # noqa: F401


def test_a_visitor_is_let_in_is_remembered_and_is_forgotten(box, phones):  # noqa: F811
    address = box.link.partition("#")[0]
    box.tap("Menu", "Phones")
    page = phones(address)
    square = page.get_by_role("button", name="c3")
    box.until(lambda: box.serving.visitors)
    expect(page.get_by_text(str(*box.serving.visitors), exact=True)).to_be_visible()
    assert "Anna" not in page.content()
    box.tap("Let it in")
    box.until(square.count)

    page.goto("about:blank")
    page.goto(address)
    box.until(square.count)
    page.set_viewport_size({"width": 844, "height": 390})
    box.until(lambda: page.locator("main").bounding_box()["width"] > 800)

    box.tap("Forget all phones", "Forget them")
    page.get_by_role("button", name="Ask to join").wait_for()
    assert "Anna" not in page.content()
    page.get_by_role("button", name="Ask to join").tap()
    box.until(lambda: box.serving.visitors)
