"""Asks before something that cannot be undone."""

from kiosk import theme
from kiosk.drawing.box import REST, Box
from kiosk.drawing.shapes import Action, Shapes, Text
from kiosk.language import _
from kiosk.screens.host import Host
from kiosk.screens.screen import Screen
from kiosk.widgets.button import GRAVE, Button, row
from kiosk.widgets.card import Card


class QuestionScreen(Screen):
    def __init__(self, host: Host, question: str, detail: str, yes: Button) -> None:
        super().__init__(host)
        self._question, self._detail, self._yes = question, detail, yes

    def draw(self, page: Box) -> Shapes:
        yield from dialog(page, self._question, self._detail, self._yes, self.host.close)


def dialog(page: Box, question: str, detail: str, yes: Button, cancel: Action) -> Shapes:
    card = Card(page.middle(456, 270))
    title, line, answers = card.box.inset(18).rows(54, REST, 68)
    yield from card.ground()
    yield Text(title, question, theme.TITLE, theme.GOLD, bold=True)
    yield Text(line, detail)
    yield from row(answers, Button(_("Cancel"), cancel, "cross"), yes._replace(look=GRAVE), gap=12)


def switch_off_button(host: Host) -> Button:
    """The appliance shuts the Pi down; a desktop window only closes."""
    if host.devices.is_appliance:
        label, question = _("Switch off"), _("Switch off?")
        detail = _("Wait until the screen is dark before you pull the plug.")
    else:
        label, question = _("Quit"), _("Quit?")
        detail = _("An unfinished game will be here when you come back.")
    yes = Button(label, host.devices.switch_off, "power")
    return Button(label, lambda: host.open(QuestionScreen(host, question, detail, yes)), "power")
