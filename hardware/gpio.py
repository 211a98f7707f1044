"""The header's GPIO chip, opened for gpiozero."""

import importlib
import os
import struct
import sys
import time
from contextlib import AbstractContextManager, chdir, closing, nullcontext, suppress
from pathlib import Path
from typing import Any

from hardware.fault import DeviceError
from hardware.pi_model import pi_model

# The chip's number differs between models and kernels. Its label does not.
LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
MOST_CHIPS = 32
GET_CHIP_INFO, CHIP_INFO = 0x8044B401, struct.Struct("32s32sI")
CLONE_FS = 0x200


def pin_factory(name: str | None) -> AbstractContextManager[Any]:
    """lgpio, unless gpiozero is told otherwise. Its own fallbacks would bury the real error."""
    try:
        if not name or name == "lgpio":
            return closing(_lgpio_factory())
        from gpiozero import Device

        Device.ensure_pin_factory()
        return nullcontext(Device.pin_factory)
    except DeviceError:
        raise
    except Exception as error:  # each pin library has errors of its own
        cause = f"The buttons' pin library, {name or 'lgpio'}, will not start ({error})."
        raise DeviceError(f"{cause} Check that it is installed.") from error


def _lgpio_factory() -> Any:
    if not pi_model():
        raise DeviceError("Buttons need a Raspberry Pi. Take [buttons] out of the config.")
    chip = next((chip for chip in range(MOST_CHIPS) if _label(chip) in LABELS), None)
    if chip is None:
        raise DeviceError("The GPIO chip cannot be opened. Add this user to the group gpio.")
    _import_lgpio()
    from gpiozero.pins.lgpio import LGPIOFactory

    factory = LGPIOFactory(chip)
    # If lgpio's thread is just falling asleep when a pin is claimed, it never wakes again.
    time.sleep(0.05)
    return factory


def _label(chip: int) -> str:
    """Not asked through lgpio, which holds the GIL for 100 ms each time it closes a chip."""
    info = bytearray(CHIP_INFO.size)
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError), Path(f"/dev/gpiochip{chip}").open("r+b", buffering=0) as file:
            fcntl.ioctl(file, GET_CHIP_INFO, info)
    _name, label, _lines = CHIP_INFO.unpack(info)
    return str(label.rstrip(b"\0"), errors="replace")


def _import_lgpio() -> None:
    """The import makes a pipe in the working directory, and fails where it may not write."""
    import ctypes
    import tempfile

    if sys.platform == "linux":
        # Gives this thread a working directory of its own, so the app's paths are not upset.
        ctypes.CDLL(None).unshare(CLONE_FS)
    with tempfile.TemporaryDirectory() as folder, chdir(os.environ.get("LG_WD", folder)):
        try:
            importlib.import_module("lgpio")
        except ImportError as error:
            raise DeviceError(
                "The buttons need lgpio. Install it with: sudo apt install python3-lgpio"
            ) from error
