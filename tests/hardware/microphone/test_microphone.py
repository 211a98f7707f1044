"""The real driver and sound library, on a virtual sound server."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from hardware.microphone import RATE, Microphone
from hardware.microphone.inputs import card_inputs
from kiosk.voice.packs import ASSETS
from tests.hardware import virtual_sound as server
from tests.hardware.processes import children, driver_of
from tests.hardware.virtual_microphone import VirtualMicrophone
from tests.hardware.waiting import until

WORDS = ASSETS / "voice" / "nl" / "plus-3.ogg"

CARDS = """\
 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones
                      bcm2835 Headphones
 1 [Dongle         ]: USB-Audio - USB Audio Device
                      C-Media USB Audio Device at usb-1.2
 2 [Mini           ]: USB-Audio - USB PnP Sound Device
                      C-Media USB PnP Sound Device at usb-1.3
"""
JACK = "00-00: bcm2835 Headphones : bcm2835 Headphones : playback 8\n"
DONGLE = "01-00: USB Audio : USB Audio : playback 1 : capture 1\n"
MINI = "02-00: USB Audio : USB Audio : capture 1\n"

# Stands in for the card Mini, and passes it what the virtual microphone hears.
ALSA_CONFIG = """
pcm.sysdefault {
    @args [ CARD ]
    @args.CARD { type string }
    @func refer
    name { @func concat strings [ "pcm." $CARD ] }
}
pcm.Mini { type pulse server "%s" device mic }
"""


@pytest.fixture
def sound(virtual_sound, monkeypatch):
    for name, value in virtual_sound.env.items():
        monkeypatch.setenv(name, value)
    return virtual_sound


class Listener:
    def __init__(self):
        self.stop, self.blocks = threading.Event(), []
        self._pool = ThreadPoolExecutor(1)
        self._done = self._pool.submit(self.blocks.extend, Microphone().blocks(self.stop))

    def has_heard(self, clip):
        samples = np.frombuffer(b"".join(self.blocks), np.int16)
        times = np.arange(0, len(samples) - 1, RATE / server.RATE)
        return len(times) and server.holds(np.interp(times, range(len(samples)), samples), clip)

    def ends(self):
        self._done.result(timeout=20)
        return not children("microphone")


@pytest.fixture
def listen():
    listeners = []
    yield lambda: listeners.append(Listener()) or listeners[-1]
    for listener in listeners:
        listener.stop.set()
        listener.ends()


def test_a_monitor_is_no_microphone_and_looking_leaves_no_process(sound, listen):
    assert b"table.monitor" in sound.pactl("list", "short", "sources").stdout
    assert not Microphone().is_plugged_in()
    listener = listen()
    assert listener.ends()
    assert listener.blocks == []
    VirtualMicrophone(sound)
    assert Microphone().is_plugged_in()
    assert not children("microphone")


def test_it_hears_the_room_and_is_open_only_until_it_is_stopped(sound, listen):
    room = VirtualMicrophone(sound)
    listener = listen()
    until(lambda: listener.blocks)
    room.hear(WORDS)
    until(lambda: listener.has_heard(WORDS))
    listener.stop.set()
    assert listener.ends()
    until(lambda: not room.is_open())


@pytest.mark.parametrize("what", ["unplugged", "killed"])
def test_listening_ends_with_the_microphone_and_does_not_move_to_a_monitor(sound, listen, what):
    room, listener = VirtualMicrophone(sound), listen()
    until(lambda: listener.blocks)
    if what == "unplugged":
        room.unplug()
    else:
        os.kill(driver_of("microphone"), signal.SIGKILL)
    assert listener.ends()


def test_without_a_server_a_card_is_used(virtual_sound, fake_pi, listen, tmp_path, monkeypatch):
    room = VirtualMicrophone(virtual_sound)
    pi = fake_pi()
    (tmp_path / "alsa.conf").write_text(ALSA_CONFIG % virtual_sound.env["PULSE_SERVER"])
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/nothing")
    monkeypatch.setenv("PULSE_COOKIE", virtual_sound.env["PULSE_COOKIE"])
    assert not Microphone().is_plugged_in()
    pi.put("proc/asound/cards", CARDS)
    pi.put("proc/asound/pcm", JACK + MINI)
    listener = listen()
    until(lambda: listener.blocks)
    room.hear(WORDS)
    until(lambda: listener.has_heard(WORDS))


@pytest.mark.parametrize(
    ("devices", "cards"),
    [(JACK, []), (JACK + DONGLE, ["Dongle"]), (JACK + DONGLE + MINI, ["Mini", "Dongle"])],
    ids=range(3),
)
def test_which_cards_record(tmp_path, devices, cards):
    (tmp_path / "cards").write_text(CARDS)
    (tmp_path / "pcm").write_text(devices)
    found = [each.address.decode() for each in card_inputs(tmp_path)]
    assert found == [f"sysdefault:CARD={card}" for card in cards]
