"""The card beside the board, which says what is happening."""

from typing import NamedTuple

from companion.rules.pieces import Colour
from kiosk import theme
from kiosk.drawing.box import REST, Box
from kiosk.drawing.shapes import Shapes, Slab, Text
from kiosk.theme import Paint


class Card(NamedTuple):
    box: Box
    colour: Colour | None = None
    """The player whom it concerns."""

    @property
    def ink(self) -> Paint:
        return theme.LIVERIES[self.colour].ink if self.colour else theme.IVORY

    @property
    def inside(self) -> Box:
        return self.box.inset(14, 9)

    def ground(self) -> Shapes:
        paint = theme.LIVERIES[self.colour].paint if self.colour else theme.PANEL
        yield Slab(self.box, paint, 12, news=True)
        if self.colour in (None, Colour.BLACK):
            yield Slab(self.box, theme.MIST if self.colour else theme.GOLD, 12, 2)

    def saying(self, title: str, line: str, size: float = theme.BODY, aside: str = "") -> Shapes:
        yield from self.ground()
        top, bottom, foot = self.inside.rows(34, REST, 18 * bool(aside), gap=0)
        if aside:
            yield Text(foot, aside, theme.SMALL + 1, self.ink)
        yield Text(top, title, theme.LARGE + 2, self.ink, bold=True)
        yield Text(bottom, line, size, self.ink, bold=size > theme.LARGE)
