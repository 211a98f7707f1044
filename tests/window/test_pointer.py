"""From the X server's events to taps, on a window of any size and rotation."""

import pytest

from companion.rules.squares import SQUARES
from kiosk import theme
from tests.window.scenes import NEW_GAME
from tests.window.visitor import Visitor


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_one_tap_is_one_touch_under_the_finger(desks, rotation):
    desk = desks((480, 800) if rotation % 180 else (800, 480))
    desk.config.write_text(f"{desk.config.read_text()}[display]\nrotation = {rotation}\n")
    visitor = Visitor(desk, rotation=rotation)
    desk.start("--language", "en", "--fullscreen")
    visitor.tap("Settings", "Test the box", "Touch and buttons")

    # The touch test shows the last eight taps, even bounces. Doubled ones would push four out.
    field = visitor.twin.targets()["field"].inset(10)
    across = (field.x, field.x + 50, field.right - 50, field.right)
    spots = [visitor.on_screen(x, y) for x in across for y in (field.y, field.bottom)]
    desk.click(*spots)

    def dots_are_centred_on_the_taps():
        picture = desk.picture()
        rims = [(x + dx, y + dy) for x, y in spots for dx in (-3, 3) for dy in (-3, 3)]
        return {picture.getpixel(point) for point in rims} == {theme.GOLD[:3]}

    desk.until(dots_are_centred_on_the_taps)

    # The outermost pixels of the window.
    desk.stop()
    desk.count_taps()
    desk.start("--fullscreen")
    right, bottom = desk.size[0] - 1, desk.size[1] - 1
    desk.click((0, 0), (right, 0), (0, bottom), (right, bottom))
    visitor = Visitor(desk, rotation=rotation)
    visitor.tap("New game")
    desk.until(lambda: "Home hit" in desk.taps.read_text())
    assert desk.taps.read_text().splitlines() == ["Home miss"] * 4 + ["Home hit"]


def test_a_bounced_click_counts_once(desk, visitor):
    desk.start(*NEW_GAME)
    desk.type("a1b1c1")
    visitor.sees("a1 b1 c1")
    x, y = visitor.spot("Undo")
    # Frozen, the kiosk gets both clicks together, however busy the machine is.
    with desk.frozen():
        desk.click((x, y), (x + 3, y - 2))
    visitor.sees("a1 b1")
    desk.type("f6")
    visitor.sees("a1 b1 f6")


def test_other_buttons_and_keys_do_nothing(desk, visitor):
    desk.start(*NEW_GAME)
    for button in range(2, 10):  # middle, right, the wheel's four ways, back and forward
        desk.click(visitor.spot(str(SQUARES[button])), button=button)
    desk.press("Escape", "F1", "F11", "F12", "Tab", "q")
    desk.click(visitor.spot("f6"))
    visitor.sees("f6")
    assert not list(desk.folder.glob("*.png"))  # Kivy's own F12 takes a screenshot.
    assert desk.stop() == 0


def test_fullscreen_fills_a_screen_without_a_window_manager(desks):
    desk = desks((720, 1280))
    desk.start(*NEW_GAME, "--fullscreen")
    assert desk.picture().getbbox() == (0, 0, 720, 1280)
    visitor = Visitor(desk)
    desk.click(visitor.spot("+2"), visitor.spot("f6"), visitor.spot("-4"))
    visitor.sees("f6", "-4")


def test_the_picture_and_the_taps_follow_a_resize(desks):
    desk = desks((1000, 1000))
    desk.start(*NEW_GAME, "--window", "800x480")
    assert desk.picture().getbbox() == (0, 0, 800, 480)
    taken = ""
    for size, square in ((600, 1000), "f6"), ((1000, 500), "a6"), ((400, 240), "c3"):
        desk.xdotool("getwindowfocus", "windowsize", *size)
        visitor = Visitor(desk, size)
        visitor.sees(taken)
        desk.click(visitor.spot(square))
        visitor.sees(taken := f"{taken} {square}")
        assert desk.picture().getbbox() == (0, 0, *size)


def test_a_key_does_not_overtake_a_click_in_the_same_frame(desk, visitor):
    desk.start(*NEW_GAME)
    desk.until(desk.current)
    with desk.frozen():
        desk.click(visitor.spot("+3"))
        desk.type("c3")
    assert [str(move.piece) for move in desk.until(lambda: desk.current().moves)] == ["+3"]
