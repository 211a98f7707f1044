"""The input of a Pi without a desktop: Kivy's mtdev reader on a fake panel, and a drawn pointer."""

from pathlib import Path

import pytest

from kiosk import theme
from tests.window.fake_panel import FakePanel
from tests.window.pointer_user import PointerUser
from tests.window.scenes import NEW_GAME, shows_notice


@pytest.fixture
def panel(desktop, virtual_sound):
    desktop.env |= virtual_sound.env  # or there would be a notice anyway
    return FakePanel(desktop)


def turned(desktop, rotation):
    desktop.config.write_text(f"{desktop.config.read_text()}[display]\nrotation = {rotation}\n")
    return PointerUser(desktop, rotation=rotation)


def pointer_is_at(point, desktop):
    picture, (x, y) = desktop.picture(), point
    ring = {picture.getpixel(at) for at in ((x - 6, y), (x + 6, y), (x, y - 6), (x, y + 6))}
    return ring == {theme.WHITE[:3]} and picture.getpixel(point) == theme.INK[:3]


def readers(desktop):
    """How many times the kiosk has a panel open."""
    files = (file.resolve() for file in Path(f"/proc/{desktop.process.pid}/fd").iterdir())
    return sum(file.name.startswith("event") for file in files)


@pytest.mark.parametrize("rotation", [0, 90])
def test_a_touch_lands_under_the_finger(desktop, panel, rotation):
    user = turned(desktop, rotation)
    panel.plug_in()
    desktop.start(*NEW_GAME)
    panel.touch(user.spot("b5"))
    user.sees("b5")
    assert "cannot be read" not in desktop.log


def test_four_fingers_at_once_lay_one_stone(desktop, user, panel):
    panel.plug_in()
    desktop.start(*NEW_GAME)
    panel.touch(*map(user.spot, ("a1", "c1", "e1", "c3")))
    desktop.until(lambda: user.read_board().taken)
    desktop.type("f6")
    desktop.until(lambda: "f6" in user.read_board().taken)
    assert len(user.read_board().taken) == 2


def test_a_late_panel_is_found_and_a_replugged_one_has_one_reader(desktop, user, panel):
    desktop.start(*NEW_GAME)
    desktop.until(lambda: shows_notice(desktop))
    panel.plug_in()
    panel.touch(user.spot("a1"))
    user.sees("a1")
    panel.unplug()
    desktop.until(lambda: "Touch: No touchscreen" in desktop.log.partition("Touch: it works")[2])
    panel.plug_in()
    desktop.until(lambda: desktop.log.count("Touch: it works") == 2)
    panel.touch(user.spot("f6"))
    user.sees("a1 f6")
    assert readers(desktop) == 1


@pytest.mark.parametrize("fault", ["no node", "no answer"])
def test_a_panel_that_fails_is_told_of_and_tried_again(desktop, user, panel, fault):
    """The first raises on the drawing thread, and the second on the reader's own."""
    if fault == "no node":
        panel.announce()
    else:
        panel.broken.touch()
        panel.plug_in()
    desktop.start(*NEW_GAME)
    desktop.until(lambda: "does not answer" in desktop.log and shows_notice(desktop))
    panel.plug_in() if fault == "no node" else panel.broken.unlink()
    panel.touch(user.spot("c3"))
    user.sees("c3")
    desktop.until(lambda: "Touch: it works" in desktop.log.partition("does not answer")[2])
    assert desktop.log.count("event3 cannot be read") == 1


def test_the_pointer_shows_once_the_mouse_moves_and_goes_at_a_touch(desktop, user, panel):
    panel.plug_in()
    desktop.xdotool("mousemove", *user.spot("c3"))
    desktop.start(*NEW_GAME)
    desktop.type("a1")
    user.sees("a1")
    assert not pointer_is_at(user.spot("c3"), desktop)
    for square in "d4", "e2":
        desktop.xdotool("mousemove", *(spot := user.spot(square)))
        desktop.until(lambda: pointer_is_at(spot, desktop))
    assert not pointer_is_at(user.spot("d4"), desktop)
    panel.touch(user.spot("f6"))
    user.sees("a1 f6")
    assert not pointer_is_at(user.spot("e2"), desktop)


@pytest.mark.parametrize("plugged_in", [False, True])
def test_on_a_turned_picture_a_click_lands_under_the_pointer(desktop, panel, plugged_in):
    """A mouse moves the way the picture is turned, unless its clicks may come from a panel."""
    user = turned(desktop, 90)
    if plugged_in:
        panel.plug_in()
    desktop.start(*NEW_GAME)
    x, y = mouse = user.spot("b5")
    if not plugged_in:
        width, height = desktop.size
        mouse = round((1 - y / height) * width), round(x / width * height)
    desktop.xdotool("mousemove", 5, 5, "mousemove", *mouse)
    desktop.until(lambda: pointer_is_at((x, y), desktop))
    desktop.click(mouse)
    user.sees("b5")
