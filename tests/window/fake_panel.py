"""A multitouch panel on a named pipe, which Kivy's mtdev provider and libmtdev really read.

Run as a module, this is `isis-osiris` with the input of a Pi's console: it looks for panels, and
draws its own pointer. The picture and the mouse are still X11's, as there is no KMSDRM in a test.
"""

import itertools
import os
import shutil
import struct
import subprocess
import sys
from pathlib import Path

EV_SYN, EV_ABS = 0, 3
SLOT, X, Y, TRACKING_ID = 0x2F, 0x35, 0x36, 0x39
LARGEST = 4095  # as in fake_panel.c


class FakePanel:
    """The desktop's later starts see this panel, once it is plugged in."""

    def __init__(self, desktop):
        self._size, folder = desktop.size, desktop.folder
        self.node, self._entry = folder / "dev" / "event3", folder / "sys" / "event3"
        self.broken = folder / "broken"
        self._pipe, self._ids = None, itertools.count(1)
        self.node.parent.mkdir()
        library, source = folder / "fake_panel.so", Path(__file__).with_suffix(".c")
        subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source], check=True)
        desktop.env |= {"LD_PRELOAD": str(library), "PANEL_BROKEN": str(self.broken)}
        desktop.command = (sys.executable, "-m", "tests.window.fake_panel")

    def announce(self):
        """Lists it in sysfs, with no device node yet."""
        (self._entry / "device/capabilities").mkdir(parents=True, exist_ok=True)
        (self._entry / "device/properties").write_text("2\n")
        (self._entry / "device/capabilities/abs").write_text("260800000000003\n")

    def plug_in(self):
        os.mkfifo(draft := self.node.with_name("draft"))
        self._pipe = os.open(draft, os.O_RDWR)
        draft.rename(self.node)
        self.announce()

    def unplug(self):
        shutil.rmtree(self._entry)
        self.node.unlink()
        os.close(self._pipe)

    def touch(self, *points):
        """One finger on each of these pixels, all at once."""
        down, up = [], []
        for slot, point in enumerate(points):
            x, y = (
                round(at * LARGEST / (of - 1)) for at, of in zip(point, self._size, strict=True)
            )
            down += [(SLOT, slot), (TRACKING_ID, next(self._ids)), (X, x), (Y, y)]
            up += [(SLOT, slot), (TRACKING_ID, -1)]
        os.write(self._pipe, _report(down) + _report(up))


def _report(changes):
    events = [*((EV_ABS, *change) for change in changes), (EV_SYN, 0, 0)]
    return b"".join(struct.pack("llHHi", 0, 0, *event) for event in events)


if __name__ == "__main__":
    from hardware import touch
    from kiosk.commands import main
    from kiosk.window import display

    def touchscreens(find=touch.touchscreens):
        return [Path("dev", node.name).absolute() for node in find(Path("sys"))]

    touch.touchscreens, display.Display.is_desktop = touchscreens, False
    touch.RESCAN_EVERY = 0.7
    sys.exit(main())
