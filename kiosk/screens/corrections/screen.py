"""What the screens that correct a board have in common."""

from companion.table.intents import Press
from companion.table.view import Phase
from kiosk.language import _
from kiosk.screens.game.board_screen import BoardScreen
from kiosk.widgets.button import Button


class CorrectionScreen(BoardScreen):
    def enter(self) -> None:
        """Pauses the scoring, which would go on turning tiles if another window shows the game."""
        view, paced = self.session.view, self.host.settings.pace.beat
        goes_on = view.phase is Phase.COUNTDOWN or (view.phase is Phase.SCORING and paced)
        if self.host.phones.serving and goes_on and not view.paused:
            self.session.send(Press.PAUSE)

    @property
    def cancel(self) -> Button:
        return Button(_("Cancel"), self.host.close, "cross")
