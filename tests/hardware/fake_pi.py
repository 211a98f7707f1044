"""A Raspberry Pi's device files, faked for a subprocess so that the real libraries run on them.

pi = FakePi(tmp_path / "pi")
subprocess.Popen(["isis-osiris"], env=os.environ | pi.env)
pi.press(17)
until(lambda: pi.frames()[-1:] == [((255, 0, 0),) * 30])
"""

import functools
import os
import re
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from tests.hardware.waiting import until

PI_3, PI_4, PI_5 = 0xA02082, 0xC03114, 0xD04171
RISING, FALLING = 1, 2

# High times in ns that the first WS2812B takes for a 0 and a 1.
ZERO, ONE = range(250, 551), range(650, 951)


class FakePi:
    """With `real_time`, a transfer takes as long as it would on the wire."""

    def __init__(self, folder, revision=PI_4, *, spi=True, bufsiz=4096, real_time=False):
        if sys.platform != "linux":
            pytest.skip("the fake Pi is a preloaded Linux library")
        self.folder = Path(folder)
        self.env = {"LD_PRELOAD": str(Path(_built().name, "fake_pi.so")), "FAKE_PI": str(folder)}
        self.put("wire", "")
        self.put("real-time", int(real_time))
        self.put("proc/cpuinfo", f"Revision\t: {revision:x}\n" if revision else "")
        if revision:
            self.put("proc/device-tree/system/linux,revision", revision.to_bytes(4, "big"))
        self.put("sys/module/spidev/parameters/bufsiz", bufsiz)
        if spi:
            self.switch_spi_on()
        if revision == PI_5:
            self.put("dev/gpiochip0", "gpio-brcmstb@107d508500")
            self.put("dev/gpiochip15", "pinctrl-rp1")
        else:
            self.put("dev/gpiochip0", "pinctrl-bcm2711")
        (self.folder / "lines").mkdir()
        for pin in range(28):
            os.mkfifo(self.folder / f"lines/{pin}")

    def put(self, name, content):
        """Write a faked file, or a switch: broken, no-groups, user or lines/N.busy."""
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = self.folder / "draft"
        draft.write_bytes(content if isinstance(content, bytes) else str(content).encode())
        draft.replace(file)

    def switch_spi_on(self):
        self.put("dev/spidev0.0", "")

    def transfers(self):
        """Each transfer so far, as its clock rate and its bytes."""
        wire, start, found = (self.folder / "wire").read_bytes(), 0, []
        while start + 8 <= len(wire):
            hertz, length = struct.unpack_from("II", wire, start)
            start += 8 + length
            if start <= len(wire):
                found.append((hertz, wire[start - length : start]))
        return found

    def frames(self, order="GRB"):
        """What a strip of that order has shown: levels after gamma, as (R, G, B) or with W."""
        return [_frame(hertz, data, order) for hertz, data in self.transfers()]

    def press(self, pin, seconds=0.1, chatter=3):
        self.push(pin, chatter)
        time.sleep(seconds)
        self.release(pin, chatter)
        time.sleep(0.1)  # a finger is no quicker

    def push(self, pin, chatter=3):
        self._edges(pin, [FALLING, RISING] * chatter + [FALLING])

    def release(self, pin, chatter=3):
        self._edges(pin, [RISING, FALLING] * chatter + [RISING])

    def _edges(self, pin, edges):
        until((self.folder / f"lines/{pin}.watched").exists)
        first = time.monotonic_ns() - len(edges) * 500_000  # contacts bounce every half ms
        events = [struct.pack("QII32x", first + n * 500_000, e, pin) for n, e in enumerate(edges)]
        with (self.folder / f"lines/{pin}").open("r+b", buffering=0) as line:
            line.write(b"".join(events))


def pulses(hertz, data):
    """How long each pulse is high, in ns."""
    return [round(len(high) * _bit_time(hertz)) for high in re.findall("1+", _bits(data))]


def _bits(data):
    return f"{int.from_bytes(data, 'big'):0{8 * len(data)}b}"


def _bit_time(hertz):
    """A Pi 4 divides its 500 MHz by the next even number."""
    divider = -(-500_000_000 // hertz)
    return 2 * (divider + divider % 2)


@functools.lru_cache(maxsize=4096)
def _frame(hertz, data, order):
    highs = pulses(hertz, data)
    assert all(high in ZERO or high in ONE for high in highs), f"pulses of {set(highs)} ns"
    assert max(map(len, re.findall("0+", _bits(data).strip("0")))) * _bit_time(hertz) < 5000
    bits = "".join("01"[high in ONE] for high in highs)
    assert len(bits) % (8 * len(order)) == 0
    levels = [int(bits[start : start + 8], 2) for start in range(0, len(bits), 8)]
    return tuple(
        tuple(levels[start + order.index(letter)] for letter in "RGBW"[: len(order)])
        for start in range(0, len(levels), len(order))
    )


@functools.cache
def _built():
    folder = tempfile.TemporaryDirectory(prefix="fake-pi-")
    source = Path(__file__).with_suffix(".c")
    command = ["cc", "-shared", "-fPIC", "-U_FORTIFY_SOURCE", "-o", "fake_pi.so", source, "-ldl"]
    subprocess.run(command, cwd=folder.name, check=True)
    return folder
