"""The kiosk's side of the camera. It is imported only if the config names a source."""

from typing import TYPE_CHECKING

from hardware.camera.devices import has_opencv
from kiosk.language import N_

if TYPE_CHECKING:
    from kiosk.app.history import StoredGames
    from kiosk.app.inbox import Inbox
    from kiosk.app.notices import Notices
    from kiosk.camera.watching import BoardCamera

NOT_INSTALLED = N_("The camera's software is not installed. Tap the moves instead.")
NO_CAMERA = N_("The camera is not working. Tap the moves instead.")


def board_camera(
    source: str, history: "StoredGames", inbox: "Inbox", notices: "Notices"
) -> "BoardCamera | None":
    """None, and a notice, without the extra."""
    if not has_opencv():
        notices.tell(NOT_INSTALLED)
        return None
    from hardware.camera.camera import Camera
    from kiosk.camera.watching import BoardCamera

    return BoardCamera(Camera(source, inbox.relayed, notices.on_fault(NO_CAMERA)), history, notices)
