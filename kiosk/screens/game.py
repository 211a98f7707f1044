"""The game on the table. Which screen that is follows from its phase."""

from companion.table.view import Phase
from kiosk.screens.at_table import AtTable
from kiosk.screens.entry import EntryScreen
from kiosk.screens.host import Host, Seat
from kiosk.screens.keys import Keys
from kiosk.screens.play import PlayScreen
from kiosk.screens.result import ResultScreen
from kiosk.screens.scoring import ScoringScreen
from kiosk.widgets.box import Box
from kiosk.widgets.shapes import Shapes


class GameScreen(AtTable):
    def __init__(self, host: Host, seat: Seat) -> None:
        super().__init__(host, seat)
        self._keys = Keys()
        play = PlayScreen(host, seat)
        self._screens = {
            Phase.PLAY: play,
            Phase.ENTRY: EntryScreen(host, seat),
            Phase.COUNTDOWN: play,
            Phase.SCORING: ScoringScreen(host, seat),
            Phase.RESULT: ResultScreen(host, seat),
        }

    def draw(self, page: Box) -> Shapes:
        return self._screens[self.seat.view.phase].draw(page)

    def key(self, key: str) -> None:
        if intent := self._keys.typed(key):
            self.seat.send(intent)
