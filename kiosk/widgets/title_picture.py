"""The title, over an evening on the Nile."""

from kiosk import theme
from kiosk.drawing.box import REST, Box
from kiosk.drawing.shapes import Art, Shapes, Text
from kiosk.language import _


def title_picture(box: Box, *, with_tagline: bool = True) -> Shapes:
    _sky, title, line, _land = box.inset(20).rows(24, 72, 28, REST, gap=0)
    yield Art(box, "nile")
    yield Text(title, "Isis & Osiris", 60, theme.GOLD, bold=True)
    if with_tagline:
        yield Text(line, _("The companion beside your board"), theme.BODY)
