"""One writer a data folder. The system frees the lock when its process ends, however it ends."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from companion.storage.errors import AlreadyRunning


class FolderLock:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._descriptor: int | None = None

    def take(self) -> None:
        """Create the folder and lock it, unless that is done. Raises AlreadyRunning or OSError."""
        if self._descriptor is not None and self._folder.exists():
            return
        self.release()
        self._folder.mkdir(parents=True, exist_ok=True)
        descriptor = _open(self._folder)
        if not _try_to_lock(descriptor):
            os.close(descriptor)
            raise AlreadyRunning(self._folder)
        self._descriptor = descriptor

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None


if sys.platform == "win32":
    import msvcrt

    def _open(folder: Path) -> int:
        return os.open(folder / "lock", os.O_RDWR | os.O_CREAT)

    def _try_to_lock(descriptor: int) -> bool:
        with suppress(PermissionError):
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
            return True
        return False

else:
    import fcntl

    def _open(folder: Path) -> int:
        # Locking the folder itself needs no room, no right to write, and leaves nothing behind.
        return os.open(folder, os.O_RDONLY)

    def _try_to_lock(descriptor: int) -> bool:
        with suppress(OSError):  # A file system without locks is no reason not to save.
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return False
        return True
