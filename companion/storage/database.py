"""Ways to read a data folder's database that leave its content as it is, damaged or not."""

import shutil
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from companion.storage.errors import DamagedDatabase, NewerDatabase
from companion.storage.recovery import WAL_HEADER, WAL_MAGIC, rows_in
from companion.storage.schema import COLUMNS, PAGE_SIZE, SCHEMA, VERSION
from companion.storage.store import Store

T = TypeVar("T")

DATABASE = "history.sqlite3"
RESCUED = "rescued.sqlite3"  # Exists only during a rescue, and then stands for the database.
BUSY_WAIT = 0.5  # s
CHECKED_WHOLE = 128  # pages, some 600 games; more would slow the start
COPY_TRIES = 20


def beside(database: Path, suffix: str) -> Path:
    return database.with_name(database.name + suffix)


def connect(uri: str) -> sqlite3.Connection:
    connection = sqlite3.connect(uri, uri=True, timeout=BUSY_WAIT, isolation_level=None)
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def empty() -> Store:
    """A store in memory."""
    connection = connect(":memory:")
    connection.executescript(SCHEMA)
    return Store(connection)


def look(folder: Path, job: Callable[[Store], T]) -> T:
    """For whoever holds the folder's lock: a read-only job on the checked database, in place."""
    database = _database_in(folder)
    try:
        return _read(database, job)
    except sqlite3.OperationalError:
        # Reading a -wal needs a -shm, which a locked, full or read-only folder may deny.
        return _read_copy(database, job)


def look_from_outside(folder: Path, job: Callable[[Store], T]) -> T:
    """For any user, beside a running kiosk or none: a read-only job on a copy.

    SQLite's own readers create side files, which fails in a read-only folder, and in another
    leaves files that the kiosk's user may not write.
    """
    return _read_copy(_database_in(folder), job)


def salvaged(folder: Path) -> Store:
    """A store in memory with whatever can still be read of a damaged database."""
    database = _database_in(folder)
    store = empty()
    tables = {len(columns): table for table, columns in COLUMNS.items()}
    for row_id, values in rows_in(database, beside(database, "-wal")):
        if table := tables.get(len(values)):
            if table == "games":
                values[0] = row_id
            marks = ", ".join("?" * len(values))
            store.connection.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", values)
    return store


def _database_in(folder: Path) -> Path:
    return folder.absolute() / (RESCUED if (folder / RESCUED).exists() else DATABASE)


def _read(database: Path, job: Callable[[Store], T]) -> T:
    wal = _start_of(beside(database, "-wal"), WAL_HEADER)
    if not wal and not database.exists():
        with closing(empty()) as store:
            return job(store)
    # In these two cases SQLite would drop the -wal without a word.
    if not database.exists() or database.stat().st_size < PAGE_SIZE:
        raise DamagedDatabase("the database is cut off")
    _check_header(_start_of(database, 100))
    if any(wal) and not wal.startswith(WAL_MAGIC):
        raise DamagedDatabase("the -wal is overwritten")
    # A read-only connection never checkpoints; an immutable one creates no side files either.
    mode = "mode=ro" if wal else "immutable=1"
    with closing(Store(connect(f"{database.as_uri()}?{mode}"))) as store:
        _check(store)
        return job(store)


def _check_header(header: bytes) -> None:
    """Noise must not pass for a newer version, or nothing would ever be saved again."""
    always_zero = header[56:59] + header[64:67] + header[72:92]
    if not header.startswith(b"SQLite format 3\0") or any(always_zero):
        raise DamagedDatabase("the header is overwritten")
    if int.from_bytes(header[60:64], signed=True) > VERSION:
        raise NewerDatabase


def _check(store: Store) -> None:
    run = store.connection.execute
    try:
        (version,) = run("PRAGMA user_version").fetchone()
        if version > VERSION:  # The -wal may know more than the header.
            raise NewerDatabase
        found = {table: [row[1] for row in run(f"PRAGMA table_info({table})")] for table in COLUMNS}
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the garbled schema.
        raise DamagedDatabase("the schema is garbled") from error
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:  # "unsupported file format"
            raise DamagedDatabase(str(error)) from error
        raise
    if version != VERSION or found != COLUMNS:
        raise DamagedDatabase("the tables are not those of a history")
    if run("PRAGMA page_count").fetchone()[0] > CHECKED_WHOLE:
        store.page(0, 1)
    elif run("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise DamagedDatabase("the integrity check failed")


def _read_copy(database: Path, job: Callable[[Store], T]) -> T:
    with tempfile.TemporaryDirectory(prefix="isis-osiris-") as scratch:
        copy = Path(scratch, DATABASE)
        for _ in range(COPY_TRIES):
            before = _stamp(database)
            for suffix in ("", "-wal"):
                try:
                    shutil.copyfile(beside(database, suffix), beside(copy, suffix))
                except FileNotFoundError:
                    beside(copy, suffix).unlink(missing_ok=True)
            if _stamp(database) == before:
                return _read(copy, job)
    raise OSError("the database keeps changing")


def _stamp(database: Path) -> object:
    """Changes with a checkpoint. Between two, the -wal only grows, and any copy of it is sound."""
    with suppress(FileNotFoundError):
        status = database.stat()
        wal = _start_of(beside(database, "-wal"), WAL_HEADER)
        return status.st_ino, status.st_size, status.st_mtime_ns, wal
    return None


def _start_of(file: Path, size: int) -> bytes:
    with suppress(FileNotFoundError), file.open("rb") as source:
        return source.read(size)
    return b""
