"""The stored games and settings. Every call waits for the disk."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from companion.history.edits import with_name
from companion.history.entries import Entry
from companion.record import RecordError, clean_name, parse_game
from companion.rules.game import Game
from companion.storage.errors import UnreadableGame
from companion.storage.schema import Row, as_json, checked, entry_of, row_of

RENAMED_AT_ONCE = 25  # games; a move waits for no more than these
PUT = f"""REPLACE INTO games
VALUES ((SELECT arrival FROM games WHERE id = ?1), ?1{", ?" * len(Row._fields)})"""


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection, self.run, self.close = connection, connection.execute, connection.close
        connection.text_factory = lambda text: text.decode(errors="replace")
        self.copy_due = False  # A game was scored or edited since the last backup copy.

    def save(self, game: Game, *, current: bool = False) -> None:
        """Add or replace a game. `current` makes it the one to resume; else it stops being that."""
        self.put(row_of(game))
        if current != (self.current_id() == game.id):
            self.point_at(game.id if current else None)

    def put(self, row: Row) -> None:
        """A game that is known keeps its place in the history."""
        self.run(PUT, [*row, row.checksum])
        self.copy_due |= bool(row.scores)

    def delete(self, id: str) -> bool:
        """Whether there was such a game."""
        self.copy_due = True
        if self.current_id() == id:
            self.point_at(None)
        return self.run("DELETE FROM games WHERE id = ?", [id]).rowcount > 0

    def edit(self, id: str, change: Callable[[Game], Game]) -> bool:
        """Whether there was such a game. Raises UnreadableGame."""
        if game := self.load(id):
            self.put(row_of(change(game)))
            self.copy_due = True
        return game is not None

    def rename(self, old: str, new: str, before: int = 2**62) -> bool:
        """Rename a player in their latest games. True leaves the rest to `go_on_renaming`."""
        query = """SELECT arrival, id FROM games WHERE instr(names, ?) AND arrival < ?
            ORDER BY arrival DESC LIMIT ?"""
        games = self.run(query, [as_json(old), before, RENAMED_AT_ONCE]).fetchall()
        for _, id in games:
            with suppress(UnreadableGame):
                self.edit(id, partial(with_name, old=old, new=clean_name(new)))
        rest = [old, new, games[-1][0]] if len(games) == RENAMED_AT_ONCE else None
        self.remember("renaming", rest, "state")
        return bool(rest)

    def go_on_renaming(self) -> bool:
        """Whether there is still more to rename."""
        return self.rename(*rest) if (rest := self.settings("state").get("renaming")) else False

    def load(self, id: str | None) -> Game | None:
        """None if there is no such game. Raises UnreadableGame."""
        try:
            return parse_game(row.record) if (row := self.row(id)) else None
        except (RecordError, ValueError):
            raise UnreadableGame(str(id)) from None

    def row(self, id: str | None) -> Row | None:
        return next(self.rows("WHERE id = ?", id), None)

    def rows(self, clause: str = "ORDER BY arrival", *values: object) -> Iterator[Row]:
        return map(checked, self.run(f"SELECT * FROM games {clause}", values))

    def entries(self, clause: str = "ORDER BY arrival", *values: object) -> Iterator[Entry]:
        for row in self.rows(clause, *values):
            with suppress(ValueError, TypeError):  # One garbled row must not hide the others.
                yield entry_of(row)

    def page(self, offset: int, limit: int) -> list[Entry]:
        return list(self.entries("ORDER BY arrival DESC LIMIT ? OFFSET ?", limit, offset))

    def ids(self) -> list[str]:
        return [id for (id,) in self.run("SELECT id FROM games ORDER BY arrival")]

    def count(self) -> int:
        return int(self.run("SELECT count(*) FROM games").fetchone()[0])

    def current_id(self) -> str | None:
        return str(id) if (id := self.settings("state").get("resume")) else None

    def point_at(self, id: str | None) -> None:
        self.remember("resume", id, "state")

    def current(self) -> Game | None:
        """The game to resume. Raises UnreadableGame."""
        return self.load(self.current_id())

    @property
    def revision(self) -> int:
        """Counts the transactions, and so tells whether the database or its copy is the later."""
        return number if isinstance(number := self.settings("state").get("revision"), int) else 0

    def settings(self, table: str = "settings") -> dict[str, Any]:
        found = {}
        for key, value in self.run(f"SELECT key, value FROM {table}"):
            with suppress(ValueError, TypeError):
                found[key] = json.loads(value)
        return found

    def remember(self, key: str, value: object, table: str = "settings") -> None:
        query = f"INSERT INTO {table} VALUES (?, ?2) ON CONFLICT DO UPDATE SET value = ?2"
        self.run(query, [key, json.dumps(value)])
