"""What lies around and over every screen: the strip, a few marks, and the veil of rest."""

from hardware.strip import Frame
from kiosk import theme
from kiosk.language import _
from kiosk.widgets.box import REST, Box
from kiosk.widgets.lamps import lamps
from kiosk.widgets.shapes import Shapes, Slab, Text


def page_of(window: Box) -> Box:
    """What is left for the screen."""
    return window.inset(theme.GAP).rows(REST, theme.STRIP, gap=0)[0]


def surround(window: Box, frame: Frame, veil: float, *, unsaved: bool, practice: bool) -> Shapes:
    page = page_of(window)
    foot = Box(page.x, page.bottom, page.width, window.bottom - page.bottom)
    for shown, words in ((unsaved, _("Not being saved")), (practice, _("Practice game"))):
        if shown:
            foot, label = foot.columns(REST, 136)
            yield Text(label, words, theme.SMALL, theme.GOLD, bold=True)
    yield from lamps(foot, frame)
    if veil:
        yield Slab(window.inset(-2), theme.BLACK.faded(veil), 0)
