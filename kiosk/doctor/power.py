"""The Pi's power supply."""

from kiosk.doctor.finding import Finding, bad, good
from kiosk.doctor.system import System
from kiosk.language import _

LOW_NOW, LOW_SINCE_START = 1 << 0, 1 << 16  # bits of the firmware's `get_throttled`


def check_power(system: System) -> list[Finding]:
    part, readings = _("Power"), _readings(system)
    cure = _("Use the official power supply, and give the strip a supply of its own.")
    if any(reading & LOW_NOW for reading in readings):
        return [bad(part, _("The voltage is too low, which can damage the card."), cure)]
    if any(reading & LOW_SINCE_START for reading in readings):
        return [bad(part, _("The voltage dropped too low a while ago."), cure)]
    return [good(part, _("The voltage is good."))] if readings else []


def _readings(system: System) -> list[int]:
    """The voltage sensor tells of the last two seconds. Only some kernels tell of the past."""
    files = system.glob("/sys/devices/platform/soc*/*firmware/get_throttled")
    for name in system.glob("/sys/class/hwmon/*/name"):
        if system.read(name) == "rpi_volt":
            files.append(name.with_name("in0_lcrit_alarm"))
    return [int(text, 16) for file in files if (text := system.read(file))]
