"""The one connection that writes to a data folder. It creates the database, and rescues it."""

import errno
import itertools
import logging
import os
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from companion.storage.database import DATABASE, RESCUED, beside, connect, empty, look, salvaged
from companion.storage.errors import FAULTS, DamagedDatabase, is_damage
from companion.storage.lock import FolderLock
from companion.storage.store import Store

T = TypeVar("T")
log = logging.getLogger(__name__)

SIDE_FILES = ("-wal", "-shm", "-journal")
PRAGMAS = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA wal_autocheckpoint = 200;  -- pages: a start after a power cut has to read them all
PRAGMA journal_size_limit = 1048576;
PRAGMA secure_delete = ON;  -- or a salvage would bring deleted games back
PRAGMA cell_size_check = ON;
"""


class Writer:
    def __init__(self, folder: Path, on_rescue: Callable[[Store], None]) -> None:
        """`on_rescue` may add to what was salvaged, before that is written."""
        self.lock = FolderLock(folder)
        self._folder = folder.absolute()
        self._database = self._folder / DATABASE
        self._on_rescue = on_rescue
        self._store: Store | None = None
        self._damaged = False

    def do(self, job: Callable[[Store], T]) -> T:
        """One transaction. Damage is rescued and the job tried again; other FAULTS are raised."""
        try:
            try:
                return self._attempt(job)
            except FAULTS as fault:
                if not is_damage(fault):
                    raise
                log.warning("The database is damaged: %s", fault)
                self.rescue()
                return self._attempt(job)
        except FAULTS:
            self._disconnect()  # A connection remembers, for one, that its file was read-only.
            raise

    def rescue(self) -> None:
        """Put what can be read in the database's place. A kill at any point loses nothing."""
        self._damaged = True
        self._claim()
        with closing(salvaged(self._folder)) as store:
            self._on_rescue(store)
            _write_whole(store, self._folder / RESCUED)
        self._damaged = False
        self._swap()

    def close(self) -> None:
        self._disconnect()
        self.lock.release()

    def _attempt(self, job: Callable[[Store], T]) -> T:
        if self._store and not self._database.exists():
            raise DamagedDatabase("it was deleted")  # SQLite would go on writing to no file.
        store = self._store or self._connect()
        with store.together():
            return job(store)

    def _connect(self) -> Store:
        self._claim()
        if self._damaged:
            self.rescue()
        elif (self._folder / RESCUED).exists():
            self._swap()
        look(self._folder, lambda _: None)
        if not self._database.exists():
            # Created whole, so that an empty file can only mean damage.
            with closing(empty()) as store:
                _write_whole(store, self._database)
        self._store = Store(connect(f"{self._database.as_uri()}?mode=rw"))
        self._store.connection.executescript(PRAGMAS)
        return self._store

    def _disconnect(self) -> None:
        if self._store:
            self._store.close()
            self._store = None

    def _claim(self) -> None:
        self.lock.take()
        # SQLite would open these for reading, and leave read-only side files.
        for path in (self._folder, self._database):
            if path.exists() and not os.access(path, os.W_OK):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))

    def _swap(self) -> None:
        places = (self._folder / f"damaged-{number}" for number in itertools.count(1))
        aside = next(place for place in places if not place.exists())
        # Closing first would merge the -wal into the damaged file, but Windows moves no open file.
        if sys.platform == "win32":
            self._disconnect()
        for file in (beside(self._database, suffix) for suffix in (*SIDE_FILES, "")):
            if file.exists():
                aside.mkdir(exist_ok=True)
                _hand_over(aside)
                file.replace(aside / file.name)
        self._disconnect()
        _sync(aside)
        _sync(self._folder)
        (self._folder / RESCUED).replace(self._database)
        _sync(self._folder)


def _write_whole(store: Store, target: Path) -> None:
    content = bytearray(store.connection.serialize())
    content[18:20] = b"\2\2"  # The header's mark of WAL mode, which memory does not have.
    draft = beside(target, ".new")
    draft.unlink(missing_ok=True)
    try:
        with draft.open("xb") as file:
            _hand_over(draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    _sync(target.parent)


def _hand_over(path: Path) -> None:
    """What root creates goes to the folder's owner. SQLite does the same for its side files."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = path.parent.stat()
        with suppress(PermissionError):  # FAT has no owners.
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _sync(folder: Path) -> None:
    with suppress(OSError):  # Not every system can sync a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
