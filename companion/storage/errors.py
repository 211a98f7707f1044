"""How the store can fail, and which trouble each failure means."""

import errno
import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

from companion.storage.faults import StorageFault

NEARLY_FULL = 64 * 1024  # bytes; SQLite needs half of this only to open a database


class AlreadyRunning(Exception):
    def __init__(self, folder: Path) -> None:
        super().__init__(f"a kiosk or an import is already running on {folder}; close it first")


class NewerDatabase(Exception):
    def __init__(self) -> None:
        super().__init__("the database belongs to a newer version of isis-osiris")


class DamagedDatabase(Exception):
    """Damage that SQLite itself would pass over."""


class UnreadableGame(Exception):
    # The cause is left out: it could quote a face-down value into a log.
    def __init__(self, id: str) -> None:
        super().__init__(f"the stored game {id} cannot be read")


FAULTS = (OSError, sqlite3.Error, AlreadyRunning, NewerDatabase, DamagedDatabase)


def is_damage(fault: BaseException) -> bool:
    return isinstance(fault, DamagedDatabase) or _code(fault) in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
    )


def trouble_from(fault: BaseException, folder: Path) -> StorageFault:
    code, number = _code(fault), getattr(fault, "errno", None)
    if isinstance(fault, NewerDatabase):
        return StorageFault.NEWER
    if isinstance(fault, AlreadyRunning) or code == sqlite3.SQLITE_BUSY:
        return StorageFault.LOCKED
    if code == sqlite3.SQLITE_READONLY or number in (errno.EROFS, errno.EACCES, errno.EPERM):
        return StorageFault.READ_ONLY
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return StorageFault.FULL
    # SQLite reports a side file for which there is no room as a plain I/O error.
    with suppress(OSError):
        if shutil.disk_usage(folder).free < NEARLY_FULL:
            return StorageFault.FULL
    return StorageFault.FAILING


def _code(fault: BaseException) -> int:
    """SQLite's primary result code, or 0."""
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF
