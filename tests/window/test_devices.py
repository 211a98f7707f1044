"""The whole kiosk with its real libraries, over fake device files and a virtual sound card."""

import itertools
import signal
import wave

import pytest

from companion.rules.pieces import VALUES, Tile
from kiosk.language import Language
from kiosk.voice import phrases
from kiosk.voice.packs import Pack
from tests.hardware.fake_pi import FakePi
from tests.hardware.virtual_sound import RATE, holds
from tests.window.desktop import PATIENCE
from tests.window.pointer_user import PointerUser
from tests.window.scenes import NEW_GAME, shows_notice, start_and_dismiss_notice

UNDO, REPEAT = 17, 12
WIRING = f'[strip]\ndriver = "ws281x"\n[buttons]\nundo = {UNDO}\nrepeat = {REPEAT}\n'


def on_a_pi(desktop):
    pi = FakePi(desktop.folder / "pi")
    desktop.env |= pi.env
    desktop.config.write_text(WIRING)
    return pi


def look(frame):
    """In words, from the levels on the wire."""
    assert len(frame) == 30
    if len(set(frame)) > 1 and all(map(any, frame)):
        return "sweep"
    if len(set(frame)) > 1:
        lit = [light for light, _ in itertools.groupby(frame) if any(light)]
        red, _, blue = lit[0]
        return f"{'+' if blue > red else '-'}{len(lit)}"
    red, green, blue = frame[0]
    if not (red or green or blue):
        return "dark"
    if not blue and green:
        return "yellow" if red > green > red / 2 else "other" if red else "green"
    return "other"


def strip_shows(desktop, pi, words):
    desktop.until(lambda: [*map(look, pi.frames()[-1:])] == [words], running=words != "dark")


def changes(frames):
    return [frame for frame, _ in itertools.groupby(frames)]


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL], ids=lambda it: it.name)
def test_the_strip_shows_whose_turn_it_is_and_ends_dark(desktop, ending):
    pi = on_a_pi(desktop)
    desktop.start(*NEW_GAME)
    strip_shows(desktop, pi, "green")
    desktop.type("c3")
    strip_shows(desktop, pi, "yellow")
    desktop.process.send_signal(ending)
    assert desktop.process.wait(PATIENCE) == (0 if ending is signal.SIGTERM else -ending)
    strip_shows(desktop, pi, "dark")


def test_the_undo_and_repeat_buttons(desktop, user):
    pi = on_a_pi(desktop)
    desktop.start(*NEW_GAME)
    strip_shows(desktop, pi, "green")
    desktop.type("a1b1c1")
    user.sees("a1 b1 c1")
    pi.press(UNDO)
    user.sees("a1 b1")

    def announcements():
        return [*map(look, changes(pi.frames()))].count("-3")

    desktop.type("-3")
    desktop.until(lambda: announcements() == 1)
    strip_shows(desktop, pi, "green")
    pi.press(REPEAT)
    desktop.until(lambda: announcements() == 2)
    strip_shows(desktop, pi, "green")

    desktop.type("d1")
    strip_shows(desktop, pi, "yellow")
    pi.press(REPEAT)
    pi.press(UNDO)
    user.sees("a1 b1")
    strip_shows(desktop, pi, "green")
    assert announcements() == 2


def test_face_down_values_show_neither_on_the_screen_nor_on_the_strip(desktops):
    both = desktops(), desktops()
    pis, users = (
        [on_a_pi(desktop) for desktop in both],
        [PointerUser(desktop) for desktop in both],
    )

    def pictures():
        return [desktop.picture() for desktop in both]

    def beside_the_board():
        """Without the strip's dots, which sweep. Its frames are compared below."""
        return [picture.crop((506, 0, 800, 462)) for picture in pictures()]

    def alike(take=pictures):
        first, second = take()
        return first.tobytes() == second.tobytes()

    def come_to(taken, turn):
        for user in users:
            user.sees(taken)
        # At once, for a value that showed only briefly would be told all the same.
        assert alike(beside_the_board)
        both[0].until(alike)
        for desktop, pi in zip(both, pis, strict=True):
            strip_shows(desktop, pi, turn)

    for desktop, keys in zip(both, ("+4c3b2-1d4+4e5", "-2c3b2+3d4-3e5"), strict=True):
        start_and_dismiss_notice(desktop, *NEW_GAME)
        desktop.type(keys)
    for user in users:
        user.sees("c3 b2 d4 e5")
    both[0].until(alike)
    come_to("c3 b2 d4 e5", "green")
    announced = [len(pi.frames()) - 1 for pi in pis]

    for key, taken, turn in (
        ("BackSpace", "c3 b2 d4", "yellow"),
        ("BackSpace", "c3 b2", "green"),
        ("shift+BackSpace", "c3 b2 d4", "yellow"),
    ):
        for desktop in both:
            desktop.press(key)
        come_to(taken, turn)
    for desktop in both:
        assert desktop.stop() == 0
        start_and_dismiss_notice(desktop)
    come_to("c3 b2 d4", "yellow")

    shown = [pi.frames()[at:] for pi, at in zip(pis, announced, strict=True)]
    # Which moments of a sweep get a frame depends on the machine, so those go by their lights.
    first, second = (changes(it for it in frames if look(it) != "sweep") for frames in shown)
    lights = {light for frames in shown for frame in frames for light in frame}
    assert {look((light,) * 30) for light in lights} == {"green", "yellow", "dark"}
    assert first == second
    assert [*map(look, first)] == ["green", "yellow", "green", "yellow", "dark", "yellow"]
    assert both[0].current().moves != both[1].current().moves


@pytest.mark.parametrize("laid_at_once", [False, True])
def test_each_value_is_heard_to_its_end(desktop, user, virtual_sound, laid_at_once):
    # The knock of the tile would lie over 30 ms of the word, so a silent one stands in for it.
    (own := desktop.data / "voice" / "sounds").mkdir(parents=True)
    with wave.open(str(own / "tile.wav"), "wb") as knock:
        knock.setparams((1, 2, RATE, 0, "NONE", ""))
        knock.writeframes(bytes(RATE // 2))
    desktop.env |= virtual_sound.env
    desktop.start(*NEW_GAME)
    desktop.until(virtual_sound.has_stream)
    squares = ("a2", "b2", "c2", "d2", "e2", "f2", "a3", "b3")
    for value, square in zip(VALUES, squares, strict=True):
        (name,) = phrases.value(value)
        clip, since = Pack(Language.ENGLISH).files(name)[-1], len(virtual_sound.recording())
        desktop.click(user.spot(str(Tile(value))), *[user.spot(square)] * laid_at_once)
        desktop.until(lambda: holds(virtual_sound.recording()[since:], clip))  # noqa: B023
    if laid_at_once:
        user.sees(" ".join(squares))


def test_without_a_sound_device_it_says_so_and_the_game_runs_on(desktop, user):
    desktop.start(*NEW_GAME)
    desktop.until(lambda: "no sound device" in desktop.log and shows_notice(desktop))
    desktop.type("+3c3d4-2")
    user.sees("c3 d4", "-2")
    assert desktop.stop() == 0
    assert desktop.output == ""
