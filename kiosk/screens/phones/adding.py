"""On the box: whether to add the games that a phone has sent."""

from collections.abc import Callable

from kiosk.drawing.box import Box
from kiosk.drawing.shapes import Shapes
from kiosk.language import _, ngettext
from kiosk.screens.host import Host
from kiosk.screens.question import dialog
from kiosk.screens.screen import Screen
from kiosk.widgets.button import Button


class AddGamesScreen(Screen):
    def __init__(self, host: Host, count: int, answer: Callable[[bool], None]) -> None:
        """`answer` is called once, however the screen comes to be closed."""
        super().__init__(host)
        self._count, self._answer, self._yes = count, answer, False

    def draw(self, page: Box) -> Shapes:
        question = ngettext("Add {count} game?", "Add {count} games?", self._count)
        detail = _("A phone has sent a file. Games that the history has already stay as they are.")
        yes = Button(_("Add"), self._agree, "plus")
        return dialog(page, question.format(count=self._count), detail, yes, self.host.close)

    def leave(self) -> None:
        self._answer(self._yes)

    def _agree(self) -> None:
        self._yes = True
        self.host.close()
