"""The row of buttons at the foot of the game's screens."""

from companion.table.intents import Press
from kiosk import theme
from kiosk.language import _, pgettext
from kiosk.screens.at_table import AtTable, turn_board
from kiosk.screens.menu import MenuScreen
from kiosk.widgets.box import Box, around
from kiosk.widgets.button import MAIN, PLAIN, Button, row
from kiosk.widgets.shapes import Art, Shapes, disc


def playing_controls(screen: AtTable, box: Box) -> Shapes:
    view = screen.seat.view
    if screen.seat.watching:
        yield from stepping_controls(screen, box)
        return
    yield from row(
        box,
        Button(_("Undo"), screen.sends(Press.UNDO), "undo").idle_unless(view.can_undo),
        Button(_("Redo"), screen.sends(Press.REDO), "redo").idle_unless(view.can_redo),
        Button(pgettext("the board", "Turn"), lambda: turn_board(screen.host), "turn"),
        way_out(screen),
    )
    yield from trouble_mark(screen, box)


def stepping_controls(screen: AtTable, box: Box, *, asking: bool = False) -> Shapes:
    by_tap = screen.host.settings.pace.beat is None and screen.seat.view.step is not None
    if screen.seat.view.paused:
        pause = Button(_("Go on"), screen.sends(Press.PAUSE), "play", MAIN)
    else:
        pause = Button(_("Pause"), screen.sends(Press.PAUSE), "pause")
    onward = [
        *([] if by_tap else [pause]),
        Button(_("Next"), screen.sends(Press.STEP_ON), "right", MAIN if by_tap else PLAIN),
        Button(_("Skip"), screen.sends(Press.SKIP), "skip"),
    ]
    yield from row(
        box,
        Button(_("Back"), screen.sends(Press.STEP_BACK), "left"),
        *(button.idle_unless(not asking) for button in onward),
        way_out(screen),
        gap=4,
    )
    yield from trouble_mark(screen, box)


def way_out(screen: AtTable) -> Button:
    if screen.seat.watching:
        return Button(_("Stop"), screen.host.close, "cross")
    return Button(_("Menu"), screen.opens(MenuScreen), "menu")


def trouble_mark(screen: AtTable, box: Box) -> Shapes:
    """On the menu's button, for the menu says what is wrong."""
    if screen.host.troubles and not screen.seat.watching:
        mark = around(box.right - 9, box.y + 9, 22)
        yield disc(mark, theme.GOLD)
        yield Art(mark.middle(15).moved(0, -1), "warning", theme.INK)
