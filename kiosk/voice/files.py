"""Changing the files of a family's recordings, so that a pulled plug leaves the old or the new."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

Contents = Mapping[Path, bytes]


def replace(old: Iterable[Path], new: Contents) -> Contents:
    """Writes the new files, and only then removes the old. Returns what those held."""
    earlier = {path: path.read_bytes() for path in old if path.is_file()}
    for path, content in new.items():
        _write(path, content)
    for path in earlier.keys() - new.keys():
        path.unlink()
    return earlier


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name("take.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
