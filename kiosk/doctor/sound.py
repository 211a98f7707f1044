"""The speaker."""

from hardware.speaker import Survey
from kiosk.doctor.finding import Finding, bad, good
from kiosk.doctor.system import System
from kiosk.language import _


def check_sound(system: System, device: str, survey: Survey) -> list[Finding]:
    part = _("Sound")
    if not survey.names:
        return [bad(part, _("No sound card was found."), _("Plug in a USB speaker."))]
    if survey.chosen is None:
        text = _("No sound card is called '{name}'.").format(name=device)
        cure = _("Plug it in, or set device in the config to one of: {names}.")
        return [bad(part, text, cure.format(names=", ".join(["auto", *survey.names])))]
    text = _("Sound goes to {name}.").format(name=survey.chosen)
    return system.missing_groups(part, "audio") or [good(part, text)]
