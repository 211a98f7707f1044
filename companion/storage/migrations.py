"""Takes the content of a store of any version into a store of today's."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from companion.storage.errors import UnreadableGame
from companion.storage.schema import Row, checked
from companion.storage.store import Store

VERSION_1_COLUMNS = 8  # They are the first of today's.


def row_from(columns: Sequence[Any]) -> Row:
    return Row(*columns[1:]) if len(columns) == VERSION_1_COLUMNS else checked(columns)


def take_over(source: Store, rows: Iterable[Row], new: Store) -> None:
    for row in rows:
        new.put(row)
    for key, value in source.settings().items():
        new.remember(key, value)
    if not source.run("PRAGMA table_info(resume)").fetchall():
        for key, value in source.settings("state").items():
            new.remember(key, value, "state")
        return
    # In version 1, a full board counted as scored unless it was the one to resume.
    for (id,) in source.run("SELECT id FROM resume"):
        new.point_at(id)
        with suppress(UnreadableGame):
            new.edit(id, lambda game: replace(game, awaits_result=game.full))
