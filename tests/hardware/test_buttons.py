"""The real gpiozero and python-periphery, over a fake GPIO chip."""

import os
import signal
import time
from pathlib import Path

import pytest

from hardware.buttons import clashes
from hardware.strip import Wiring
from tests.hardware.fake_pi import PI_4, PI_5

PINS = {"undo": 17, "repeat": 12, "power": 13}


@pytest.fixture
def buttons(app):
    def start(pins=PINS, then="", hold=0.3, **options):
        return app(
            f"""
import logging, os
from hardware.buttons import Buttons
from hardware.strip import Wiring
logging.disable()
def on_press(name):
    print(json.dumps(name))
    if name == "faulty":
        raise ValueError
faults = []
buttons = Buttons({pins}, on_press, faults.append, {{"power": {hold}}}, wiring=Wiring())
buttons.settled.wait()
print(json.dumps([fault.message for fault in faults]))
{then}
sys.stdin.read()
buttons.close()
""",
            **options,
        )

    return start


@pytest.mark.parametrize("revision", [PI_4, PI_5])
def test_a_chattering_press_is_one_press(fake_pi, buttons, revision):
    pi, process = fake_pi(revision), buttons()
    assert process.next() == []
    for name in "undo", "repeat":
        pi.push(PINS[name], chatter=5)
        assert process.next() == name
        pi.release(PINS[name], chatter=5)
    pi.push(13)
    assert process.next() == "power"
    assert process.rest() == []


def test_a_tap_on_a_button_that_must_be_held_does_nothing(fake_pi, buttons):
    pi, process = fake_pi(), buttons(hold=600)  # which no slow machine makes of a tap
    assert process.next() == []
    pi.press(13)
    pi.push(17)
    assert process.next() == "undo"
    assert process.rest() == []


def test_a_bad_pin_costs_its_own_button_alone(fake_pi, buttons):
    pi = fake_pi()
    pi.put("lines/13.busy", 1)
    process = buttons({"undo": 17, "repeat": 10, "power": 13}, "import gc; gc.collect()")
    (message,) = process.next()
    assert "repeat button is on GPIO10, which drives the strip" in message
    assert "power button is on GPIO13, which is in use" in message
    pi.push(17)
    assert process.next() == "undo"
    assert process.rest() == []


def test_an_action_that_fails_leaves_the_buttons_alive(fake_pi, buttons):
    pi, process = fake_pi(), buttons({"faulty": 12, "undo": 17})
    assert process.next() == []
    pi.push(12)
    assert process.next() == "faulty"
    pi.push(17)
    assert process.next() == "undo"


def test_presses_are_kept_while_the_app_stands_still(fake_pi, buttons):
    pi, process = fake_pi(), buttons()
    assert process.next() == []
    os.kill(process.pid, signal.SIGSTOP)
    for _ in range(3):
        pi.press(17, seconds=0.03)
    os.kill(process.pid, signal.SIGCONT)
    assert [process.next() for _ in range(3)] == ["undo"] * 3
    assert process.rest() == []


def test_buttons_that_nobody_presses_hardly_wake_the_app(fake_pi, buttons):
    """gpiozero's timers for holding look ten times a second. A busy machine wakes them less."""
    fake_pi()
    process = buttons()
    assert process.next() == []

    def wakings():
        threads = [file.read_text() for file in Path(f"/proc/{process.pid}/task").glob("*/status")]
        return sum(int(it.split("\nvoluntary_ctxt_switches:")[1].split()[0]) for it in threads)

    began, before = time.monotonic(), wakings()
    time.sleep(0.5)
    assert (wakings() - before) / (time.monotonic() - began) < 200


def test_the_working_directory_is_neither_needed_nor_changed(fake_pi, buttons):
    fake_pi()
    process = buttons(then="print(json.dumps(os.getcwd()))", cwd="/proc")  # not even root's to fill
    assert process.rest() == [[], "/proc"]


@pytest.mark.parametrize(("revision", "cure"), [(PI_4, "group gpio"), (None, "Raspberry Pi")])
def test_a_chip_that_will_not_open_is_explained(fake_pi, buttons, revision, cure):
    fake_pi(revision).put("no-groups", 1)
    ((message,),) = buttons().rest()
    assert cure in message


def test_gpiozeros_own_choice_of_pin_factory_is_honoured(buttons, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    press = "from gpiozero import Device; Device.pin_factory.pin(17).drive_low()"
    assert buttons(then=press).rest() == [[], "undo"]


def test_no_buttons_need_no_library(buttons):
    loaded = "print(json.dumps('gpiozero' in sys.modules or 'periphery' in sys.modules))"
    assert buttons({}, loaded).rest() == [[], False]


@pytest.mark.parametrize(
    ("pins", "wiring", "named"),
    [
        (PINS, Wiring(), []),
        ({"undo": 8}, Wiring(), ["undo"]),
        ({"undo": 8}, Wiring(driver="none"), []),
        ({"undo": 8, "repeat": 18}, Wiring(pin=18), ["repeat"]),
        ({"undo": 17, "repeat": 17, "power": 99}, Wiring(), ["repeat", "power"]),
    ],
)
def test_clashes(pins, wiring, named):
    assert list(clashes(pins, wiring)) == named
