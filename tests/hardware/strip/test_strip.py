"""The real drivers, over fake device files."""

import os
import signal
from dataclasses import replace

import pytest

from hardware.strip import RecordingStrip, Strip, Wiring
from tests.hardware.fake_pi import PI_4, PI_5, pulses
from tests.hardware.processes import children, driver_of, has_given_up
from tests.hardware.waiting import until

RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)
SIX = Wiring(leds=6)
LIT, DARK = (RED, BLUE, BLACK) * 2, (BLACK,) * 6
LIBRARY_HERTZ, DIRECT_HERTZ = 2_400_000, 6_400_000

LIGHT_AND_WAIT = f"""
import signal
from hardware.strip import Strip, Wiring
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits "ignore".
strip = Strip(print)
strip.wire(Wiring(leds=6))
strip.show({LIT})
sys.stdin.read()
"""


@pytest.fixture
def faults():
    return []


@pytest.fixture
def open_strip(faults):
    strips = []

    def wired(wiring):
        strips.append(Strip(faults.append))
        strips[-1].wire(wiring)
        return strips[-1]

    yield wired
    for strip in strips:
        strip.close()


def shows(pi, frame, order="GRB"):
    return until(lambda: pi.frames(order)[-1:] == [frame])


@pytest.mark.parametrize(
    ("driver", "revision", "hertz"),
    [
        ("auto", PI_4, LIBRARY_HERTZ),
        ("ws281x", PI_4, LIBRARY_HERTZ),
        ("auto", PI_5, DIRECT_HERTZ),
        ("spi", None, DIRECT_HERTZ),
    ],
)
def test_the_pulses_decode_to_the_frame(fake_pi, open_strip, faults, driver, revision, hertz):
    pi = fake_pi(revision, bufsiz=32768, real_time=True)
    strip = open_strip(Wiring(driver, leds=300, max_milliamps=20_000))
    frame = tuple((255, n % 256, 255 - n % 256) for n in range(300))
    meant = tuple(tuple(round(255 * (value / 255) ** 2.2) for value in led) for led in frame)
    strip.show(frame)
    shows(pi, meant)
    strip.close()
    assert pi.frames() == [(BLACK,) * 300, meant, (BLACK,) * 300]
    assert {rate for rate, _ in pi.transfers()} == {hertz}
    assert faults == []


@pytest.mark.parametrize("driver", ["ws281x", "spi"])
def test_white_channel_order_and_direction(fake_pi, open_strip, driver):
    pi = fake_pi()
    strip = open_strip(Wiring(driver, leds=6, order="BRGW", reversed=True))
    strip.show((RED, (255, 255, 255), (0, 128, 255)) * 2)
    shows(pi, ((0, 56, 255, 0), (0, 0, 0, 255), (255, 0, 0, 0)) * 2, "BRGW")


@pytest.mark.parametrize(("leds", "order"), [(1, "GRB"), (5, "GRB"), (5, "GRBW")])
def test_a_short_strips_frame_is_long_enough_for_dma(fake_pi, open_strip, leds, order):
    pi = fake_pi()
    open_strip(Wiring(leds=leds, order=order)).show((RED,) * leds)
    until(lambda: len(pi.transfers()) == 2)
    hertz, data = pi.transfers()[-1]
    assert hertz == LIBRARY_HERTZ
    assert len(data) >= 96
    assert [led[:3] for led in pi.frames(order)[-1]] == [RED] * leds + [BLACK] * (6 - leds)


def test_the_direct_pulses_suit_the_newest_leds_too(fake_pi, open_strip):
    pi = fake_pi(PI_5)
    open_strip(SIX).show(LIT)
    shows(pi, LIT)
    hertz, data = pi.transfers()[-1]
    assert set(pulses(hertz, data)) == {320, 800}
    assert data[:220] == data[-220:] == bytes(220)  # 280 us


def test_frames_go_out_on_change_only_and_the_latest_wins(fake_pi, open_strip):
    pi = fake_pi()
    strip = open_strip(SIX)
    strip.show(LIT)
    shows(pi, LIT)
    driver = driver_of("strip")
    os.kill(driver, signal.SIGSTOP)
    for n in range(5000):  # more than a pipe holds, and all alike on the wire
        strip.show(LIT, 1 - n / 1e7)
    strip.show((BLUE,) * 6)
    os.kill(driver, signal.SIGCONT)
    shows(pi, (BLUE,) * 6)
    assert pi.frames() == [DARK, LIT, (BLUE,) * 6]


@pytest.mark.parametrize("revision", [PI_4, PI_5])
def test_an_app_that_just_ends_exits_0_and_leaves_the_strip_dark(fake_pi, app, revision):
    pi = fake_pi(revision)
    process = app(LIGHT_AND_WAIT)
    shows(pi, LIT)
    assert process.rest() == []
    shows(pi, DARK)


@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM", "SIGINT"])
def test_the_strip_goes_dark_when_the_apps_group_is_killed(fake_pi, app, name):
    pi = fake_pi()
    process = app(LIGHT_AND_WAIT)
    shows(pi, LIT)
    os.killpg(process.pid, getattr(signal, name))
    shows(pi, DARK)


def test_the_strip_goes_dark_when_systemd_stops_a_frozen_app(fake_pi, app):
    pi = fake_pi()
    process = app(LIGHT_AND_WAIT)
    shows(pi, LIT)
    process.send_signal(signal.SIGSTOP)
    os.kill(driver_of("strip", process.pid), signal.SIGTERM)
    shows(pi, DARK)


@pytest.mark.parametrize("name", ["SIGKILL", "SIGSTOP"])
def test_a_crashed_or_frozen_driver_comes_back_with_the_frame(
    fake_pi, open_strip, faults, name, silence
):
    pi = fake_pi()
    open_strip(SIX).show(LIT)
    shows(pi, LIT)
    with silence():
        os.kill(driver_of("strip"), getattr(signal, name))
        until(lambda: faults)
    until(lambda: pi.frames() == [DARK, LIT, DARK, LIT] and len(faults) == 2)
    assert "stopped" in faults[0].message
    assert faults[1] is None


@pytest.mark.parametrize("driver", ["ws281x", "spi"])
def test_a_failed_strip_is_tried_again(fake_pi, open_strip, faults, driver):
    pi = fake_pi()
    strip = open_strip(replace(SIX, driver=driver))
    shows(pi, DARK)
    pi.put("broken", 1)
    strip.show(LIT)
    until(lambda: faults)
    pi.put("broken", 0)
    shows(pi, LIT)
    until(lambda: faults[-1] is None)


@pytest.mark.parametrize(
    ("wiring", "board", "switch", "cure"),
    [
        (Wiring(), {"spi": False}, {}, "dtparam=spi=on"),
        (Wiring("ws281x"), {"spi": False}, {}, "dtparam=spi=on"),
        (Wiring(), {}, {"no-groups": 1}, "group spi"),
        (Wiring(pin=18), {}, {"user": 1000}, "root. Move the data wire from header pin 12 to"),
        (Wiring(leds=151), {"revision": PI_5}, {}, "spidev.bufsiz=32768"),
        (Wiring("ws281x"), {"revision": PI_5}, {}, 'driver = "auto"'),
        (Wiring("spi"), {"revision": None, "spi": False}, {}, "dtparam=spi=on"),
        (Wiring(max_milliamps=30), {}, {}, "max_milliamps to 38"),
    ],
)
def test_a_strip_that_cannot_work_names_the_cure(
    fake_pi, open_strip, faults, wiring, board, switch, cure
):
    pi = fake_pi(**board)
    for name, value in switch.items():
        pi.put(name, value)
    open_strip(wiring)
    fault = until(lambda: faults)[0]
    assert cure in fault.message
    assert not fault.absent


def test_a_strip_is_darkened_by_its_old_wiring_and_lit_by_the_last(fake_pi, open_strip, faults):
    pi = fake_pi()
    strip = open_strip(replace(SIX, leds=9))
    strip.show((RED,) * 9)
    shows(pi, (RED,) * 9)
    for wiring in replace(SIX, leds=8), replace(SIX, driver="none"), replace(SIX, driver="spi"):
        strip.wire(wiring)
    strip.show(LIT)
    shows(pi, LIT)
    assert pi.frames()[2] == (BLACK,) * 9
    assert pi.transfers()[-1][0] == DIRECT_HERTZ
    assert len(children("strip")) == 1
    strip.wire(replace(SIX, driver="none"))
    until(lambda: has_given_up("strip"))
    assert pi.frames()[-1] == DARK
    assert all(fault is None or fault.absent for fault in faults)


def test_another_driver_ends_the_old_ones_fault(fake_pi, open_strip, faults):
    pi = fake_pi(PI_5)
    strip = open_strip(replace(SIX, driver="ws281x"))
    until(lambda: faults)
    strip.wire(SIX)
    strip.show(LIT)
    shows(pi, LIT)
    assert faults[1:] == [None]


def test_a_laptop_keeps_no_child(fake_pi, open_strip, faults):
    fake_pi(None, spi=False)
    open_strip(SIX).show(LIT)
    until(lambda: has_given_up("strip"))
    assert [fault.absent for fault in faults] == [True]
    assert not children("strip")


def test_the_fake_keeps_changes():
    strip = RecordingStrip()
    for frame in LIT, LIT, DARK:
        strip.show(frame)
    assert strip.frames == [LIT, DARK]
