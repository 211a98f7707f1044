"""The menu of a game: the ways to mend the record, and the ways out."""

from companion.rules.pieces import Colour
from companion.rules.squares import Square
from companion.table.intents import GiveTurn, Press, TappedTwice
from kiosk import theme
from kiosk.language import _, pgettext
from kiosk.screens.at_table import turn_board
from kiosk.screens.host import Host, Seat
from kiosk.screens.mend import which_piece
from kiosk.screens.missed import MissedScreen
from kiosk.screens.pick import PickScreen
from kiosk.screens.proposal import ProposalScreen
from kiosk.screens.question import switch_off_button
from kiosk.screens.rules import RulesScreen
from kiosk.screens.screen import Sheet
from kiosk.screens.settings import SettingsScreen
from kiosk.screens.setup import SetupScreen
from kiosk.screens.who import WhoScreen
from kiosk.widgets.box import REST, Box
from kiosk.widgets.button import Button, column
from kiosk.widgets.notice import notice
from kiosk.widgets.shapes import Shapes, Text

_ROOM = 4  # buttons in a column


class MenuScreen(Sheet):
    def __init__(self, host: Host, seat: Seat) -> None:
        super().__init__(host)
        self._seat = seat

    def title(self) -> str:
        return _("Menu")

    def corner(self) -> Button | None:
        return switch_off_button(self.host)

    def body(self, box: Box) -> Shapes:
        if self.host.troubles:
            box, troubles = box.rows(REST, 110 if box.upright else 66)
            yield from notice(troubles, self.host.troubles[0])
        first = _("This game") if self._seat.view.setup.on_screen else _("Not like the real board?")
        groups = ((first, self._mending()), (_("More"), self._more()))
        for half, (heading, buttons) in zip(box.halves(REST, REST, 12), groups, strict=True):
            label, keys = half.rows(26, REST, gap=4)
            yield Text(label.inset(4, 0), heading, theme.BODY, theme.MIST, align="left")
            yield from column(keys, *buttons, tallest=84)

    def _mending(self) -> list[Button]:
        view = self._seat.view
        board = view.board and not view.setup.on_screen
        moves = view.ordered and not view.setup.on_screen
        offered = [
            (board, Button(_("Correct a piece"), self._correct_piece, "pencil")),
            (moves, Button(_("Missed move"), self._missed_move, "plus")),
            (board and moves, Button(_("Move tapped twice"), self._twice, "minus")),
            (view.turn and moves, Button(_("Whose turn is it?"), self._give_turn, "person")),
            (not view.turn, Button(pgettext("the last move", "Undo"), self._undo, "undo")),
            (True, Button(_("Turn the board"), self._turn_board, "turn")),
        ]
        return [button for useful, button in offered if useful][:_ROOM]

    def _more(self) -> list[Button]:
        host = self.host
        return [
            Button(_("Settings"), lambda: host.open(SettingsScreen(host)), "sliders"),
            Button(_("How to play"), lambda: host.open(RulesScreen(host)), "book"),
            Button(_("New game"), lambda: host.open(SetupScreen(host)), "play"),
            Button(_("Home"), host.go_home, "home"),
        ]

    def _correct_piece(self) -> None:
        self.host.swap(which_piece(self.host, self._seat))

    def _twice(self) -> None:
        def picked(square: Square) -> None:
            self.host.swap(ProposalScreen(self.host, self._seat, TappedTwice(square)))

        title, line = _("Move tapped twice"), _("Tap the piece that is not on the real board")
        self.host.swap(PickScreen(self.host, self._seat, title, line, picked))

    def _missed_move(self) -> None:
        def picked(colour: Colour) -> None:
            self.host.swap(MissedScreen(self.host, self._seat, colour))

        question = _("Whose move was missed?")
        self.host.swap(WhoScreen(self.host, question, self._seat.view.setup, picked))

    def _give_turn(self) -> None:
        def picked(colour: Colour) -> None:
            self._seat.send(GiveTurn(colour))
            self.host.close()

        self.host.swap(WhoScreen(self.host, _("Whose turn is it?"), self._seat.view.setup, picked))

    def _undo(self) -> None:
        self._seat.send(Press.UNDO)
        self.host.close()

    def _turn_board(self) -> None:
        turn_board(self.host)
        self.host.close()
