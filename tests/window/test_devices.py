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
from tests.window.desk import PATIENCE
from tests.window.scenes import NEW_GAME, shows_notice, start_unobscured
from tests.window.visitor import Visitor

UNDO, REPEAT = 17, 12
WIRING = f'[strip]\ndriver = "ws281x"\n[buttons]\nundo = {UNDO}\nrepeat = {REPEAT}\n'


def on_a_pi(desk):
    pi = FakePi(desk.folder / "pi")
    desk.env |= pi.env
    desk.config.write_text(WIRING)
    return pi


def look(frame):
    """In words, from the levels on the wire."""
    assert len(frame) == 30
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


def glows(desk, pi, words):
    desk.until(lambda: [*map(look, pi.frames()[-1:])] == [words], running=words != "dark")


def changes(frames):
    return [frame for frame, _ in itertools.groupby(frames)]


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL], ids=lambda it: it.name)
def test_the_strip_shows_whose_turn_it_is_and_ends_dark(desk, ending):
    pi = on_a_pi(desk)
    desk.start(*NEW_GAME)
    glows(desk, pi, "green")
    desk.type("c3")
    glows(desk, pi, "yellow")
    desk.process.send_signal(ending)
    assert desk.process.wait(PATIENCE) == (0 if ending is signal.SIGTERM else -ending)
    glows(desk, pi, "dark")


def test_the_undo_and_repeat_buttons(desk, visitor):
    pi = on_a_pi(desk)
    desk.start(*NEW_GAME)
    glows(desk, pi, "green")
    desk.type("a1b1c1")
    visitor.sees("a1 b1 c1")
    pi.press(UNDO)
    visitor.sees("a1 b1")

    def announcements():
        return [*map(look, changes(pi.frames()))].count("-3")

    desk.type("-3")
    desk.until(lambda: announcements() == 1)
    glows(desk, pi, "green")
    pi.press(REPEAT)
    desk.until(lambda: announcements() == 2)
    glows(desk, pi, "green")

    desk.type("d1")
    glows(desk, pi, "yellow")
    pi.press(REPEAT)
    pi.press(UNDO)
    visitor.sees("a1 b1")
    glows(desk, pi, "green")
    assert announcements() == 2


def test_face_down_values_show_neither_on_the_screen_nor_on_the_strip(desks):
    both = desks(), desks()
    pis, visitors = [on_a_pi(desk) for desk in both], [Visitor(desk) for desk in both]

    def pictures():
        return [desk.picture() for desk in both]

    def beside_the_board():
        return [picture.crop((506, 0, 800, 480)) for picture in pictures()]

    def alike(take=pictures):
        first, second = take()
        return first.tobytes() == second.tobytes()

    def come_to(taken, turn):
        for visitor in visitors:
            visitor.sees(taken)
        # At once, for a value that showed only briefly would be told all the same.
        assert alike(beside_the_board)
        both[0].until(alike)
        for desk, pi in zip(both, pis, strict=True):
            glows(desk, pi, turn)

    for desk, keys in zip(both, ("+4c3b2-1d4+4e5", "-2c3b2+3d4-3e5"), strict=True):
        start_unobscured(desk, *NEW_GAME)
        desk.type(keys)
    for visitor in visitors:
        visitor.sees("c3 b2 d4 e5")
    both[0].until(alike)
    come_to("c3 b2 d4 e5", "green")
    announced = [len(pi.frames()) - 1 for pi in pis]

    for key, taken, turn in (
        ("BackSpace", "c3 b2 d4", "yellow"),
        ("BackSpace", "c3 b2", "green"),
        ("shift+BackSpace", "c3 b2 d4", "yellow"),
    ):
        for desk in both:
            desk.press(key)
        come_to(taken, turn)
    for desk in both:
        assert desk.stop() == 0
        start_unobscured(desk)
    come_to("c3 b2 d4", "yellow")

    first, second = (changes(pi.frames()[at:]) for pi, at in zip(pis, announced, strict=True))
    assert first == second
    assert [*map(look, first)] == ["green", "yellow", "green", "yellow", "dark", "yellow"]
    assert both[0].current().moves != both[1].current().moves


@pytest.mark.parametrize("laid_at_once", [False, True])
def test_each_value_is_heard_to_its_end(desk, visitor, virtual_sound, laid_at_once):
    # The knock of the tile would lie over 30 ms of the word, so a silent one stands in for it.
    (own := desk.data / "voice" / "sounds").mkdir(parents=True)
    with wave.open(str(own / "tile.wav"), "wb") as knock:
        knock.setparams((1, 2, RATE, 0, "NONE", ""))
        knock.writeframes(bytes(RATE // 2))
    desk.env |= virtual_sound.env
    desk.start(*NEW_GAME)
    desk.until(virtual_sound.has_stream)
    squares = ("a2", "b2", "c2", "d2", "e2", "f2", "a3", "b3")
    for value, square in zip(VALUES, squares, strict=True):
        (name,) = phrases.value(value)
        clip, since = Pack(Language.ENGLISH).files(name)[-1], len(virtual_sound.recording())
        desk.click(visitor.spot(str(Tile(value))), *[visitor.spot(square)] * laid_at_once)
        desk.until(lambda: holds(virtual_sound.recording()[since:], clip))  # noqa: B023
    if laid_at_once:
        visitor.sees(" ".join(squares))


def test_without_a_sound_device_it_says_so_and_the_game_runs_on(desk, visitor):
    desk.start(*NEW_GAME)
    desk.until(lambda: "no sound device" in desk.log and shows_notice(desk))
    desk.type("+3c3d4-2")
    visitor.sees("c3 d4", "-2")
    assert desk.stop() == 0
    assert desk.output == ""
