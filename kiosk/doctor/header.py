"""What is wired to the Pi's header: the strip and the buttons. No check sets a pin."""

import importlib.util
import os
from collections.abc import Mapping

from hardware.buttons import clashes
from hardware.strip import Wiring, probe, spi
from hardware.strip.wiring import HEADER_PINS, SPI_PIN
from kiosk.doctor import firmware
from kiosk.doctor.finding import Finding, bad, good
from kiosk.doctor.system import System, run_and_restart
from kiosk.language import _, ngettext


def check_strip(system: System, wiring: Wiring) -> list[Finding]:
    part = _("Strip")
    if wiring.driver == "none" or (wiring.driver == "auto" and not system.pi):
        return [good(part, _("No strip is used. The lights show on the screen."))]
    if wiring.pin == SPI_PIN:
        problems = _bus(system, part, wiring) if system.pi else []
    else:
        problems = _other_pin(system, part, wiring)
    may_probe = not system.from_outside or os.access(system.path(spi.DEVICE), os.W_OK)
    if not problems and may_probe and (fault := probe(wiring)):
        cause, _stop, cure = fault.message.partition(". ")
        problems = [bad(part, f"{cause}." if cure else cause, cure)]
    # A strip never answers, so all that can be known is that the way to it is open.
    text = ngettext(
        "Ready for {leds} LED on header pin {pin}.",
        "Ready for {leds} LEDs on header pin {pin}.",
        wiring.leds,
    )
    return problems or [good(part, text.format(leds=wiring.leds, pin=HEADER_PINS.get(wiring.pin)))]


def _bus(system: System, part: str, wiring: Wiring) -> list[Finding]:
    problems = system.missing_groups(part, "spi")
    if not system.path(spi.DEVICE).exists():
        if firmware.settings(system).get("spi") == "on":
            cure = _("Restart. If it stays off, take other SPI overlays out of {file}.")
            cure = cure.format(file=firmware.CONFIG_TXT)
        else:
            cure = firmware.add_lines("dtparam=spi=on")
        problems.append(bad(part, _("SPI is off, so the strip stays dark."), cure))
    if lines := firmware.clock_lines_needed(system):
        text = _("The core clock is not pinned, so the strip may turn white.")
        problems.append(bad(part, text, firmware.add_lines(*lines)))
    buffer = system.read("/sys/module/spidev/parameters/bufsiz")
    # Up to the Pi 4, `auto` takes rpi_ws281x, whose frames fit the usual buffer.
    direct = wiring.driver == "spi" or (system.pi is not None and system.pi.generation >= 5)
    if direct and buffer.isdecimal() and int(buffer) < spi.buffer_needed(wiring):
        cure = _("Add {setting} to the one line of {file}, and restart.")
        cure = cure.format(setting="spidev.bufsiz=32768", file=firmware.CMDLINE)
        problems.append(bad(part, _("The SPI buffer is too small for this strip."), cure))
    return problems


def _other_pin(system: System, part: str, wiring: Wiring) -> list[Finding]:
    if system.user == "root" or wiring.pin not in HEADER_PINS:
        return []
    text = _("A strip on GPIO{gpio} needs root.").format(gpio=wiring.pin)
    cure = _("Move its data wire from header pin {pin} to 19, and set pin = 10 in the config.")
    return [bad(part, text, cure.format(pin=HEADER_PINS[wiring.pin]))]


def check_buttons(system: System, pins: Mapping[str, int], wiring: Wiring) -> list[Finding]:
    part = _("Buttons")
    if not pins:
        return [good(part, _("No buttons are fitted."))]
    if not system.pi:
        return [
            bad(part, _("Buttons need a Raspberry Pi."), _("Take [buttons] out of the config."))
        ]
    problems = system.missing_groups(part, "gpio")
    for name in clashes(pins, wiring):
        text = _("The button '{name}' is on GPIO{gpio}, which is not free.")
        cure = _("Move it to a free GPIO, such as 17, 12 or 13, and change the config to match.")
        problems.append(bad(part, text.format(name=name, gpio=pins[name]), cure))
    if not has_lgpio():
        cure = run_and_restart("sudo apt install python3-lgpio")
        problems.append(bad(part, _("The library that reads buttons is missing."), cure))
    if not system.glob("/dev/gpiochip*"):
        cure = run_and_restart("sudo apt full-upgrade")
        problems.append(bad(part, _("The kernel shows no GPIO chip."), cure))
    listed = ", ".join(f"{name} GPIO{pin}" for name, pin in pins.items())
    return problems or [good(part, _("Ready for: {buttons}.").format(buttons=listed))]


def has_lgpio() -> bool:
    # Importing it would leave a pipe in the working directory.
    return importlib.util.find_spec("lgpio") is not None
