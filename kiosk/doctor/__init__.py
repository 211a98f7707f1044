"""Checks this machine, and gives the cure for whatever is wrong. It changes nothing."""

from pathlib import Path

from hardware.speaker.outputs import outputs
from kiosk.config import Config
from kiosk.doctor.display import check_display, check_touch
from kiosk.doctor.finding import Finding, bad, good
from kiosk.doctor.header import check_buttons, check_strip
from kiosk.doctor.power import check_power
from kiosk.doctor.sound import check_sound
from kiosk.doctor.storage import check_storage
from kiosk.doctor.system import System
from kiosk.language import _

__all__ = ["Finding", "examine"]


def examine(config: Config, data: Path) -> list[Finding]:
    """It blocks, so keep it off the drawing thread. A running kiosk is not disturbed."""
    system = System.here()
    return [
        *check_config(config),
        *check_display(system, data),
        *check_touch(system),
        *check_sound(system, config.sound_device, outputs()),
        *check_strip(system, config.strip),
        *check_buttons(system, config.buttons, config.strip),
        *check_storage(system, data),
        *check_power(system, data),
    ]


def check_config(config: Config) -> list[Finding]:
    part = _("Config")
    if config.faults:
        return [bad(part, *problem.rpartition("\n")[::2]) for problem in config.faults]
    if config.path is None:
        return [good(part, _("There is no config file, so the defaults hold."))]
    return [good(part, _("The wiring is read from {file}.").format(file=config.path))]
