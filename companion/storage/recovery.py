"""Reads rows straight from the pages of a database that SQLite has given up on.

SQLite reaches a row only through the header, the schema and the tree above it, so one bad page
can hide them all. The layout is that of https://www.sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from companion.storage.schema import PAGE_SIZE

WAL_MAGIC = b"\x37\x7f\x06"
WAL_HEADER = 32  # bytes
FRAME_HEADER = struct.Struct(">II8s8x")  # page number, nonzero on a commit, salt
TABLE_LEAF = 13
LONGEST_ROW = PAGE_SIZE - 35  # bytes; a longer one spills into other pages, and no game does
INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
CONSTANTS = {0: None, 8: 0, 9: 1}

Value = str | int | None


def rows_in(database: Path, wal: Path) -> Iterator[tuple[int, list[Value]]]:
    """The row id and the values of each row that is whole, whatever its table."""
    pages = dict(enumerate(_pieces(database, 0, PAGE_SIZE), start=1)) | _committed_pages(wal)
    for page in pages.values():
        if len(page) < 8 or page[0] != TABLE_LEAF:
            continue
        cells = min(int.from_bytes(page[3:5]), len(page) // 2)
        for pointer in range(8, 8 + 2 * cells, 2):
            with suppress(ValueError, IndexError):
                yield _row(page, int.from_bytes(page[pointer : pointer + 2]))


def _pieces(file: Path, start: int, size: int) -> Iterator[bytes]:
    """A piece that the card cannot read comes back empty."""
    with suppress(FileNotFoundError), file.open("rb", buffering=0) as source:
        for offset in range(start, file.stat().st_size, size):
            source.seek(offset)
            try:
                yield source.read(size)
            except OSError:
                yield b""


def _committed_pages(wal: Path) -> dict[int, bytes]:
    header = next(_pieces(wal, 0, WAL_HEADER), b"")
    # Frames with another salt are left over from before the last checkpoint.
    salt = header[16:24] if header.startswith(WAL_MAGIC) else None
    committed: dict[int, bytes] = {}
    written: dict[int, bytes] = {}
    size = FRAME_HEADER.size + PAGE_SIZE
    for frame in _pieces(wal, WAL_HEADER, size):
        if len(frame) < size:
            continue
        number, commit, its_salt = FRAME_HEADER.unpack_from(frame)
        salt = salt or its_salt
        if its_salt == salt:
            written[number] = frame[FRAME_HEADER.size :]
            if commit:
                committed |= written
                written.clear()
    return committed


def _row(page: bytes, at: int) -> tuple[int, list[Value]]:
    size, at = _number(page, at)
    row_id, start = _number(page, at)
    row = page[start : start + size]
    if len(row) != size or size > LONGEST_ROW:
        raise ValueError("the row is cut off")
    header_size, at = _number(row, 0)
    values: list[Value] = []
    end = header_size
    while at < header_size:
        kind, at = _number(row, at)
        if kind in CONSTANTS:
            values.append(CONSTANTS[kind])
        elif kind in INTEGER_SIZES:
            start, end = end, end + INTEGER_SIZES[kind]
            values.append(int.from_bytes(row[start:end], signed=True))
        elif kind >= 13 and kind % 2:
            start, end = end, end + (kind - 13) // 2
            values.append(row[start:end].decode())
        else:
            raise ValueError("no table holds this type")
    if end != size:
        raise ValueError("the values do not fill the row")
    return row_id, values


def _number(source: bytes, start: int) -> tuple[int, int]:
    """A variable-length integer, and where the next thing begins."""
    number = 0
    for at in range(start, start + 8):
        number = number << 7 | source[at] & 0x7F
        if source[at] < 0x80:
            return number, at + 1
    raise ValueError("no number of ours is so large")
