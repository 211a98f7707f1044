"""From the X server's events to taps, on a window of any size and rotation."""

import pytest

from companion.rules.squares import SQUARES
from kiosk import theme
from tests.window.pointer_user import PointerUser
from tests.window.scenes import NEW_GAME, start_and_dismiss_notice


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_one_tap_is_one_touch_under_the_finger(desktops, rotation):
    desktop = desktops((480, 800) if rotation % 180 else (800, 480))
    desktop.config.write_text(f"{desktop.config.read_text()}[display]\nrotation = {rotation}\n")
    user = PointerUser(desktop, rotation=rotation)
    start_and_dismiss_notice(desktop, "--language", "en", "--fullscreen")
    user.tap("Settings", "Test the box", "Touch and buttons")

    # The touch test shows the last eight taps, even bounces. Doubled ones would push four out.
    field = user.finder.targets()["field"].inset(10)
    across = (field.x, field.x + 50, field.right - 50, field.right)
    spots = [user.on_screen(x, y) for x in across for y in (field.y, field.bottom)]
    desktop.click(*spots)

    def dots_are_centred_on_the_taps():
        picture = desktop.picture()
        rims = [(x + dx, y + dy) for x, y in spots for dx in (-3, 3) for dy in (-3, 3)]
        return {picture.getpixel(point) for point in rims} == {theme.GOLD[:3]}

    desktop.until(dots_are_centred_on_the_taps)

    # The outermost pixels of the window.
    desktop.stop()
    desktop.count_taps()
    start_and_dismiss_notice(desktop, "--fullscreen")
    right, bottom = desktop.size[0] - 1, desktop.size[1] - 1
    desktop.click((0, 0), (right, 0), (0, bottom), (right, bottom))
    user = PointerUser(desktop, rotation=rotation)
    user.tap("New game")
    desktop.until(lambda: "Home hit" in desktop.taps.read_text())
    assert desktop.taps.read_text().splitlines() == ["Home miss"] * 4 + ["Home hit"]


def test_the_picture_and_the_taps_turn_while_it_runs_and_a_kept_turn_lasts(desktop, user):
    start_and_dismiss_notice(desktop, "--language", "en")
    user.tap("Settings", "Test the box", "Turn the picture", "90°")
    turned = PointerUser(desktop, rotation=90)
    user.finder.kiosk.resize(turned.finder.kiosk.frontend.window)
    turned.finder = user.finder
    turned.finder.now += 2
    keep = turned.finder.targets()["Keep it so"].inset(10)
    corner = turned.on_screen(keep.x, keep.y)
    desktop.until(lambda: desktop.picture().getpixel(corner) == theme.GOLD[:3])
    turned.tap("Keep it so", "Back", "Back", "Back", "New game", "Start")
    turned.sees("")
    desktop.click(turned.spot("b5"))
    turned.sees("b5")
    assert desktop.stop() == 0
    desktop.start()
    turned.sees("b5")


def test_a_bounced_click_counts_once(desktop, user):
    desktop.start(*NEW_GAME)
    desktop.type("a1b1c1")
    user.sees("a1 b1 c1")
    x, y = user.spot("Undo")
    with desktop.frozen():
        desktop.click_at_once((x, y), (x + 3, y - 2))
    user.sees("a1 b1")
    desktop.type("f6")
    user.sees("a1 b1 f6")


def test_a_palm_counts_once_and_taps_that_waited_for_a_slow_frame_all_count(desktop, user):
    desktop.start(*NEW_GAME)
    with desktop.frozen():
        desktop.click_at_once(*map(user.spot, ("a1", "c1", "e1")))
        desktop.click(*map(user.spot, ("a6", "c6", "e6")))
    user.sees("a1 a6 c6 e6")


def test_other_buttons_and_keys_do_nothing(desktop, user):
    desktop.start(*NEW_GAME)
    for button in range(2, 10):  # middle, right, the wheel's four ways, back and forward
        desktop.click(user.spot(str(SQUARES[button])), button=button)
    desktop.press("Escape", "F1", "F11", "F12", "Tab", "q")
    desktop.click(user.spot("f6"))
    user.sees("f6")
    assert not list(desktop.folder.glob("*.png"))  # Kivy's own F12 takes a screenshot.
    assert desktop.stop() == 0


def test_fullscreen_fills_a_screen_without_a_window_manager(desktops):
    desktop = desktops((720, 1280))
    desktop.start(*NEW_GAME, "--fullscreen")
    assert desktop.picture().getbbox() == (0, 0, 720, 1280)
    user = PointerUser(desktop)
    desktop.click(user.spot("+2"), user.spot("f6"), user.spot("-4"))
    user.sees("f6", "-4")


def test_the_picture_and_the_taps_follow_a_resize(desktops):
    desktop = desktops((1000, 1000))
    desktop.start(*NEW_GAME, "--window", "800x480")
    assert desktop.picture().getbbox() == (0, 0, 800, 480)
    taken = ""
    for size, square in ((600, 1000), "f6"), ((1000, 500), "a6"), ((400, 240), "c3"):
        desktop.xdotool("getwindowfocus", "windowsize", *size)
        user = PointerUser(desktop, size)
        user.sees(taken)
        desktop.click(user.spot(square))
        user.sees(taken := f"{taken} {square}")
        assert desktop.picture().getbbox() == (0, 0, *size)


def test_a_key_does_not_overtake_a_click_in_the_same_frame(desktop, user):
    desktop.start(*NEW_GAME)
    desktop.until(desktop.current)
    with desktop.frozen():
        desktop.click(user.spot("+3"))
        desktop.type("c3")
    assert [str(move.piece) for move in desktop.until(lambda: desktop.current().moves)] == ["+3"]
