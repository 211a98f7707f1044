"""The strip as the app sees it, and a fake for tests."""

from hardware.fault import Fault, OnFault
from hardware.process.child import Child
from hardware.strip.levels import Frame
from hardware.strip.wiring import Wiring

CRASH = Fault("The strip's driver stopped. It is started again.")


class Strip:
    def __init__(self, wiring: Wiring, on_fault: OnFault) -> None:
        self._shown: tuple[Frame, float] | None = None
        self._child: Child | None = None
        if wiring.driver == "none":
            return
        if mistakes := list(wiring.mistakes().values()):
            on_fault(Fault(mistakes[0]))
        else:
            self._child = Child("hardware.strip.driver", vars(wiring), on_fault, CRASH)

    def show(self, frame: Frame, brightness: float = 1.0) -> None:
        """Never waits; the latest frame wins. Brightness is a share of the light, from 0 to 1."""
        if self._child and (frame, brightness) != self._shown:
            self._shown = (frame, brightness)
            self._child.set("frame", self._shown)

    def close(self) -> None:
        """Darken the strip, waiting two seconds at most."""
        if self._child:
            self._child.close()


class RecordingStrip(Strip):
    """Keeps each frame that differs from the one before."""

    def __init__(self) -> None:
        self.frames: list[Frame] = []
        self.brightness = 1.0

    def show(self, frame: Frame, brightness: float = 1.0) -> None:
        self.brightness = brightness
        if self.frames[-1:] != [frame]:
            self.frames.append(frame)

    def close(self) -> None:
        pass
