"""Touch under KMSDRM, where SDL turns no touch into a click."""

from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from kivy.base import EventLoop

from hardware.touch import touchscreens

RESCAN_EVERY = 2.0  # seconds; at boot the panel may come long after the app


class TouchReaders:
    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._read: set[Path] = set()

    def rescan(self) -> bool:
        """Whether there is a panel.

        A path keeps its one reader for good. That reconnects by itself, and a second would double
        every tap.
        """
        found = touchscreens()
        for path in set(found) - self._read:
            if _readable(path):
                self._read.add(path)
                self._attach(path)
        return bool(self._read.intersection(found))

    def _attach(self, path: Path) -> None:
        from kivy.input.providers.mtdev import MTDMotionEventProvider

        reader = MTDMotionEventProvider(path.name, str(path))
        read = reader._thread_run

        def enqueue(event: object) -> None:
            reader.queue.append(event)
            self._wake()

        def read_and_wake(**options: Any) -> None:
            read(**{**options, "queue": SimpleNamespace(append=enqueue)})

        reader._thread_run = read_and_wake
        reader.start()
        EventLoop.add_input_provider(reader)


def _readable(path: Path) -> bool:
    """A node appears a moment before udev gives it to its group."""
    try:
        path.open("rb").close()
    except OSError:
        return False
    return True
