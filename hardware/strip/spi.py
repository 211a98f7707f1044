"""The strip's pulses, written straight to the SPI bus. This works on every Pi."""

import errno
import os
import struct
import sys

from hardware.fault import DeviceError
from hardware.strip.wiring import Wiring

DEVICE = "/dev/spidev0.0"
SET_MODE, SET_WORD_SIZE, SET_SPEED = 0x40016B01, 0x40016B03, 0x40046B04

HERTZ = 6_400_000  # which every model's divider turns into 6.25 MHz
ZERO, ONE = 0xC0, 0xF8  # high for 320 and 800 ns, which suits old and new LEDs alike
# 307 us low. After the frame it latches; before, it keeps an idle high out of the first LED.
REST = bytes(240)
PULSES = [bytes(ONE if bit == "1" else ZERO for bit in f"{level:08b}") for level in range(256)]

SMALL_BUFFER = (
    "The SPI buffer is too small for this strip. "
    "Add spidev.bufsiz=32768 to the line in /boot/firmware/cmdline.txt, and restart."
)


class Spi:
    def __init__(self) -> None:
        if sys.platform != "linux":
            raise DeviceError('A strip needs a Raspberry Pi. Set driver = "none".')
        import fcntl

        self._bus: int = open_bus()
        try:
            fcntl.ioctl(self._bus, SET_MODE, struct.pack("B", 0))
            fcntl.ioctl(self._bus, SET_WORD_SIZE, struct.pack("B", 8))
            fcntl.ioctl(self._bus, SET_SPEED, struct.pack("I", HERTZ))
        except OSError as error:
            raise _explained(error) from error

    def send(self, levels: bytes) -> None:
        try:
            # One write: a pause between two would latch half a frame.
            os.write(self._bus, REST + b"".join(PULSES[level] for level in levels) + REST)
        except OSError as error:
            raise _explained(error) from error

    def close(self) -> None:
        os.close(self._bus)


def open_bus() -> int:
    try:
        return os.open(DEVICE, os.O_RDWR)
    except OSError as error:
        raise _explained(error) from error


def buffer_needed(wiring: Wiring) -> int:
    """The bytes in one frame, which spidev's buffer must hold."""
    return 2 * len(REST) + 8 * wiring.leds * len(wiring.order)


def _explained(error: OSError) -> DeviceError:
    if isinstance(error, FileNotFoundError):
        return DeviceError(
            "SPI is off, so the strip stays dark. "
            "Add dtparam=spi=on to /boot/firmware/config.txt, and restart."
        )
    if isinstance(error, PermissionError):
        return DeviceError(f"This user may not open {DEVICE}. Add it to the group spi.")
    if error.errno == errno.EMSGSIZE:
        return DeviceError(SMALL_BUFFER)
    return DeviceError(
        f"The strip's SPI bus failed ({error.strerror}). Check that nothing else uses SPI0."
    )
