"""Setting a date, which a Pi without a network does not know."""

import calendar
import datetime
from collections.abc import Callable
from functools import partial

from kiosk import theme
from kiosk.drawing.box import REST, Box
from kiosk.drawing.shapes import Shapes, Slab, Text
from kiosk.language import _
from kiosk.screens.host import Host
from kiosk.screens.screen import TitledScreen
from kiosk.widgets.button import MAIN, Button
from kiosk.words import month_name

_YEARS = range(1970, 2200)


class DateScreen(TitledScreen):
    def __init__(
        self, host: Host, date: datetime.date, dated: Callable[[datetime.date], None]
    ) -> None:
        super().__init__(host)
        self._date, self._dated = date, dated

    def title(self) -> str:
        return _("Correct the date")

    def body(self, box: Box) -> Shapes:
        date = self._date
        wheels, done = box.middle(440, 350).rows(REST, 72, gap=18)
        parts = {"day": str(date.day), "month": month_name(date.month), "year": str(date.year)}
        for wheel, (part, shown) in zip(wheels.grid(3, gap=10), parts.items(), strict=True):
            up, window, down = wheel.grid(1, 3)
            yield from Button(f"{part} up", partial(self._turn, part, +1), "up").icon_at(up)
            yield Slab(window, theme.IVORY)
            yield Text(window, shown, theme.HUGE, theme.INK, bold=True)
            yield from Button(f"{part} down", partial(self._turn, part, -1), "down").icon_at(down)
        yield from Button(_("Done"), self._finish, "tick", MAIN, theme.LARGE).at(done)

    def _turn(self, part: str, by: int) -> None:
        year, month, day = self._date.timetuple()[:3]
        if part == "year":
            year = min(max(year + by, _YEARS[0]), _YEARS[-1])
        elif part == "month":
            month = (month + by - 1) % 12 + 1
        days = calendar.monthrange(year, month)[1]
        day = (day + by - 1) % days + 1 if part == "day" else min(day, days)
        self._date = datetime.date(year, month, day)

    def _finish(self) -> None:
        self._dated(self._date)
        self.host.close()
