"""Whether a screen offers recording. A phone never does: the microphone is the box's."""

from kiosk.screens.host import Host


def look_for_microphone(host: Host) -> None:
    """For a screen that may offer recording, as it comes into view."""
    if not host.remote:
        host.voices.look_for_microphone()


def can_record(host: Host) -> bool:
    return host.voices.has_microphone and not host.remote
