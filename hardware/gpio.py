"""The header's GPIO chip, opened for gpiozero."""

import os
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from typing import Any

from hardware.board import board
from hardware.fault import DeviceError

# The chip's number differs between models and kernels. Its label does not.
LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
MOST_CHIPS = 32
CLONE_FS = 0x200


@contextmanager
def pin_factory(name: str | None) -> Iterator[Any]:
    """lgpio, unless gpiozero is told otherwise. Its own fallbacks would bury the real error."""
    try:
        if name and name != "lgpio":
            from gpiozero import Device

            Device.ensure_pin_factory()
            factory, ours = Device.pin_factory, False
        else:
            factory, ours = _lgpio_factory(), True
    except DeviceError:
        raise
    except Exception as error:  # each pin library has errors of its own
        raise DeviceError(
            f"The buttons' pin library, {name or 'lgpio'}, will not start ({error}). "
            "Check that it is installed."
        ) from error
    try:
        yield factory
    finally:
        if ours:
            factory.close()


def _lgpio_factory() -> Any:
    if not board():
        raise DeviceError("Buttons need a Raspberry Pi. Take [buttons] out of the config.")
    lgpio = _import_lgpio()
    from gpiozero.pins.lgpio import LGPIOFactory

    for chip in range(MOST_CHIPS):
        with suppress(lgpio.error):
            handle = lgpio.gpiochip_open(chip)
            try:
                *_, label = lgpio.gpio_get_chip_info(handle)
            finally:
                lgpio.gpiochip_close(handle)
            if label in LABELS:
                return LGPIOFactory(chip)
    raise DeviceError("The buttons' GPIO chip cannot be opened. Add this user to the group gpio.")


def _import_lgpio() -> Any:
    """The import makes a pipe in the working directory, and fails where it may not write."""
    import ctypes
    import tempfile

    if sys.platform == "linux":
        # Gives this thread a working directory of its own, so the app's paths are not upset.
        ctypes.CDLL(None).unshare(CLONE_FS)
    with tempfile.TemporaryDirectory() as folder, chdir(os.environ.get("LG_WD", folder)):
        try:
            import lgpio
        except ImportError as error:
            raise DeviceError(
                "The buttons need lgpio. Install it with: sudo apt install python3-lgpio"
            ) from error
    return lgpio
