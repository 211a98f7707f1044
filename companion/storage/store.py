"""The stored games and settings. Every call waits for the disk, and every change is atomic."""

import datetime
import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from companion.history.entries import Entry
from companion.history.statistics import PlayerStatistics, statistics
from companion.record import RecordError, clean_name, read_games
from companion.rules.game import Game
from companion.storage.errors import UnreadableGame
from companion.storage.schema import as_json, entry_of, row_of

INSERT = """
INSERT INTO games (id, date, setup, names, moves, scores, record) VALUES (?, ?, ?, ?, ?, ?, ?)
ON CONFLICT (id) DO UPDATE SET (date, setup, names, moves, scores, record) = (
    excluded.date, excluded.setup, excluded.names, excluded.moves, excluded.scores, excluded.record
)
"""


class Store:
    """A job is handed one: by the StorageWorker, by a Writer, or by `look_from_outside`."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def close(self) -> None:
        self.connection.close()

    @contextmanager
    def together(self) -> Iterator[None]:
        """Everything inside is stored, or nothing."""
        if self.connection.in_transaction:
            yield
            return
        self.connection.execute("BEGIN")
        with self.connection:
            yield

    def save(self, game: Game, *, current: bool = False) -> None:
        """Add or replace a game. It keeps its place in the history."""
        row = row_of(game)
        with self.together():
            self.connection.execute(INSERT, row)
            if current != (self.current_id() == game.id):
                self.point_at(game.id if current else None)

    def delete(self, id: str) -> bool:
        """Whether there was such a game."""
        with self.together():
            self.connection.execute("DELETE FROM resume WHERE id = ?", [id])
            return self.connection.execute("DELETE FROM games WHERE id = ?", [id]).rowcount > 0

    def set_date(self, id: str, date: datetime.date | None) -> bool:
        """Whether there was such a game. The time of its end moves by as many days."""
        with self.together():
            if (game := self.load(id)) is None:
                return False
            ended = None
            if game.ended and date:
                ended = game.ended + (date - (game.date or game.ended.date()))
            self.connection.execute(INSERT, row_of(replace(game, date=date, ended=ended)))
            return True

    def rename(self, old: str, new: str) -> int:
        """In how many games the name was changed. Unreadable ones are passed over."""
        new = clean_name(new)
        renamed = 0
        with self.together():
            query = "SELECT id FROM games WHERE instr(names, ?)"
            for (id,) in self.connection.execute(query, [as_json(old)]).fetchall():
                with suppress(UnreadableGame):
                    if (game := self.load(id)) and (changed := with_name(game, old, new)) != game:
                        self.connection.execute(INSERT, row_of(changed))
                        renamed += 1
        return renamed

    def load(self, id: str) -> Game | None:
        """None if there is no such game. Raises UnreadableGame."""
        query = "SELECT CAST(record AS BLOB) FROM games WHERE id = ?"
        if (row := self.connection.execute(query, [id]).fetchone()) is None:
            return None
        try:
            (game,) = read_games(row[0].decode(), id)
        except (RecordError, ValueError):
            raise UnreadableGame(id) from None
        return replace(game, id=id)

    def __contains__(self, id: str) -> bool:
        return bool(self.connection.execute("SELECT 1 FROM games WHERE id = ?", [id]).fetchall())

    def ids(self) -> list[str]:
        """Oldest first."""
        return [id for (id,) in self.connection.execute("SELECT id FROM games ORDER BY arrival")]

    def count(self) -> int:
        return int(self.connection.execute("SELECT count(*) FROM games").fetchone()[0])

    def page(self, offset: int, limit: int) -> list[Entry]:
        """Newest first."""
        clause = "ORDER BY arrival DESC LIMIT ? OFFSET ?"
        return list(self._entries(self.current_id(), clause, limit, offset))

    def names(self) -> list[str]:
        """Everybody who has played under a name, the most recent first."""
        query = "SELECT names FROM games GROUP BY names ORDER BY max(arrival) DESC"
        found: list[str] = []
        for (names,) in self.connection.execute(query):
            with suppress(ValueError, TypeError):
                found += map(str, json.loads(names))
        return list(dict.fromkeys(found))

    def statistics(self, *, with_current: bool = False) -> list[PlayerStatistics]:
        """The current game is left out unless asked for: the scoring has yet to tell its result."""
        hidden = None if with_current else self.current_id()
        return statistics(self._entries(hidden, "WHERE scores NOT NULL ORDER BY arrival"))

    def current_id(self) -> str | None:
        row = self.connection.execute("SELECT id FROM resume").fetchone()
        return row[0] if row else None

    def current(self) -> Game | None:
        """The game to resume. Raises UnreadableGame."""
        id = self.current_id()
        return self.load(id) if id else None

    def point_at(self, id: str | None) -> None:
        """Name the game to resume."""
        with self.together():
            self.connection.execute("DELETE FROM resume")
            if id:
                self.connection.execute("INSERT INTO resume VALUES (?)", [id])

    def settings(self) -> dict[str, object]:
        found = {}
        for key, value in self.connection.execute("SELECT key, value FROM settings"):
            with suppress(ValueError, TypeError):
                found[key] = json.loads(value)
        return found

    def remember(self, key: str, value: object) -> None:
        self.connection.execute("REPLACE INTO settings VALUES (?, ?)", [key, json.dumps(value)])

    def _entries(self, current: str | None, clause: str, *values: int) -> Iterator[Entry]:
        query = f"SELECT id, date, setup, moves, scores FROM games {clause}"
        for id, date, setup, moves, scores in self.connection.execute(query, values):
            try:
                yield entry_of(id, date, setup, moves, scores, current=id == current)
            except (ValueError, TypeError):
                continue  # One garbled row must not hide the others.


def with_name(game: Game, old: str, new: str) -> Game:
    """The game with a player renamed."""
    players = tuple(
        replace(player, name=new) if player.name == old else player for player in game.setup.players
    )
    return replace(game, setup=replace(game.setup, players=players))
