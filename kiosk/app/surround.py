"""What lies around and over every screen: the strip, a notice, and the veil of rest."""

from hardware.strip import Frame
from kiosk import theme
from kiosk.app.notices import Notices
from kiosk.language import _
from kiosk.widgets.box import REST, Box
from kiosk.widgets.lamps import lamps
from kiosk.widgets.notice import notice
from kiosk.widgets.shapes import Shapes, Slab, Text

_LETTERS_A_LINE = 42


def page_of(window: Box) -> Box:
    """What is left for the screen."""
    return window.inset(theme.GAP).rows(REST, theme.STRIP, gap=0)[0]


def surround(window: Box, frame: Frame, notices: Notices, veil: float, *, practice: bool) -> Shapes:
    page = page_of(window)
    foot = Box(page.x, page.bottom, page.width, window.bottom - page.bottom)
    for shown, words in ((notices.unsaved, _("Not being saved")), (practice, _("Practice game"))):
        if shown:
            foot, label = foot.columns(REST, 136)
            yield Text(label, words, theme.SMALL, theme.GOLD, bold=True)
    yield from lamps(foot, frame)
    if banner := notices.banner:
        lines = sum(1 + len(line) // _LETTERS_A_LINE for line in banner.splitlines())
        top = page.y + 134 * page.upright  # Below the card, which has to stay readable.
        box = Box(page.x, top, min(page.width, page.height), min(20 * lines + 24, 300))
        yield from notice(box.inset(theme.GAP, 0), banner)
    if veil:
        yield Slab(window.inset(-2), theme.BLACK.faded(veil), 0)
