"""Whether a strip would work, found out without sending it anything."""

import importlib.util
import os
from contextlib import suppress
from pathlib import Path

from hardware.fault import DeviceError, Fault
from hardware.pi_model import board
from hardware.strip import spi, ws281x
from hardware.strip.wiring import SPI_PIN, Wiring

NO_STRIP = Fault("This is no Raspberry Pi, so the lights show on the screen alone.", absent=True)
SWITCHED_OFF = Fault('The config has driver = "none", so no strip is used.', absent=True)


def probe(wiring: Wiring) -> Fault | None:
    """What stands in the strip's way. It sets nothing, so a running kiosk is not disturbed.

    No strip ever answers: one that is unplugged, or on the wrong pin, passes.
    """
    if wiring.driver == "none":
        return SWITCHED_OFF
    for mistake in wiring.mistakes().values():
        return Fault(mistake)
    try:
        _check(wiring)
    except DeviceError as error:
        return as_fault(error, wiring)
    return None


def as_fault(error: DeviceError, wiring: Wiring) -> Fault:
    return NO_STRIP if wiring.driver == "auto" and not board() else Fault(str(error))


def _check(wiring: Wiring) -> None:
    pi = board()
    installed = importlib.util.find_spec("rpi_ws281x") is not None
    knows_board = pi is not None and pi.generation < 5
    if wiring.driver == "ws281x" or wiring.pin != SPI_PIN:
        ws281x.require_root(wiring)
        if not installed:
            raise DeviceError(ws281x.NOT_INSTALLED)
        if not knows_board:
            raise ws281x.unknown_board(wiring)
    if wiring.pin == SPI_PIN:
        os.close(spi.open_bus())
        # rpi_ws281x's denser frames fit the default buffer at any length that is allowed.
        if wiring.driver == "spi" or not (installed and knows_board):
            _check_buffer(wiring)


def _check_buffer(wiring: Wiring) -> None:
    with suppress(OSError, ValueError):
        if int(Path("/sys/module/spidev/parameters/bufsiz").read_text()) < spi.buffer_needed(
            wiring
        ):
            raise DeviceError(spi.SMALL_BUFFER)
