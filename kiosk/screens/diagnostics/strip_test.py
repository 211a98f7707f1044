"""A pattern on the strip from which its length and its colour order can be read."""

from functools import partial

from kiosk import theme
from kiosk.drawing.box import REST, Box
from kiosk.drawing.shapes import Shapes, Text
from kiosk.language import _
from kiosk.lights.ruler import order_for, ruler
from kiosk.screens.host import Host
from kiosk.screens.screen import TitledScreen
from kiosk.widgets.button import Button, row
from kiosk.widgets.card import Card


class StripTestScreen(TitledScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._seen = ""

    def title(self) -> str:
        return _("Lights")

    def enter(self) -> None:
        self.host.devices.test_strip(ruler(self.host.devices.wiring.leds))

    def leave(self) -> None:
        self.host.devices.test_strip(None)

    def body(self, box: Box) -> Shapes:
        wiring = self.host.devices.wiring
        length, order = (Card(half) for half in box.halves(REST, REST, 10))
        yield from length.saying(
            _("Length"),
            _(
                "config.toml has leds = {leds}. Every tenth LED is white, and so are the last two. "
                "If the strip ends sooner, count its LEDs. If its end stays dark, add those.\n\n"
                "If the three colours are at the wrong end, change reversed."
            ).format(leds=wiring.leds),
        )
        yield from order.ground()
        heading, words, answers = order.inside.rows(34, REST, 64)
        yield Text(heading, _("Colour order"), theme.LARGE + 2, bold=True)
        names = {"R": _("Red"), "G": _("Green"), "B": _("Blue")}
        if len(self._seen) < 2:
            first = _("Which colour is the first LED?")
            yield Text(words, _("And the second?") if self._seen else first, theme.LARGE)
            unseen = (letter for letter in names if letter not in self._seen)
            yield from row(answers, *(Button(names[c], partial(self._see, c)) for c in unseen))
            return
        found = order_for(wiring.order, self._seen)
        if found == wiring.order:
            verdict = _("The order {order} is right.")
        else:
            verdict = _('Write order = "{order}" in config.toml, and restart.')
        fourth = _("If the pattern is scrambled further on, add or remove a W at the end.")
        yield Text(words, f"{verdict.format(order=found)}\n\n{fourth}")
        yield from Button(_("Check again"), self._forget, "redo").at(answers)

    def _see(self, letter: str) -> None:
        self._seen += letter

    def _forget(self) -> None:
        self._seen = ""
