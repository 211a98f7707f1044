"""Every screen that a phone can show, in its longest words, as Chromium lays it out."""

from kiosk.language import Language
from tests.browser.phone_tour import SIZES, Pages, phone_tour
from tests.kiosk.named_games import LONGEST_NAMES
from tests.kiosk.phones.conftest import boxes, quick_boxes  # noqa: F401

SMALLEST_KEY = 40  # pixels
FAULTS = """(smallest) => [
  ...[...document.querySelectorAll(".tight")].map((text) => `${text.textContent} does not fit`),
  ...[...document.querySelectorAll("#controls > *")].flatMap((key) => {
    const { width, height, right, bottom } = key.getBoundingClientRect();
    const inside = right <= innerWidth + 1 && bottom <= innerHeight + 1;
    return inside && Math.min(width, height) >= smallest ? [] : `${key.ariaLabel} is hard to tap`;
  }),
]"""


def test_every_word_fits_and_every_key_can_be_tapped(quick_boxes, phones, tmp_path):  # noqa: F811
    box, faults, stops = quick_boxes(tmp_path), {}, []
    box.kiosk.preferences.change(language=Language.GERMAN)
    pages = Pages(box, phones)
    for stop in phone_tour(box, pages, LONGEST_NAMES):
        stops.append(stop)
        for size, page in zip(SIZES, pages.all, strict=True):
            for fault in page.evaluate(FAULTS, SMALLEST_KEY):
                faults.setdefault(fault, f"{stop} at {size}")
    assert {"home", "question-TooMany", "review-chart", "own-guess"} <= {*stops}
    assert not faults, "\n".join(f"{where}: {fault}" for fault, where in faults.items())
