"""The tables, and how a game becomes a row and a row an entry."""

import datetime
import json
import zlib
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from companion.history.entries import Entry, Recall, recall_in
from companion.record import clean_name, write_game
from companion.rules.game import Game
from companion.rules.pieces import Colour
from companion.rules.setup import Level, Player, Setup, Tiles
from companion.rules.totals import scores
from companion.storage.errors import DamagedDatabase

VERSION = 2
SCHEMA = (
    """CREATE TABLE games (
    arrival INTEGER PRIMARY KEY, id TEXT UNIQUE, date TEXT, setup TEXT, names TEXT, moves INTEGER,
    scores TEXT, record TEXT, seen INTEGER, series TEXT, stars TEXT, checksum INTEGER)""",
    "CREATE INDEX games_by_names ON games (names)",
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT)",
    "CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT)",
)
as_json = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))


class Row(NamedTuple):
    """The record is the game. The other columns are derived from it, for listing."""

    id: str
    date: str | None
    setup: str
    names: str
    moves: int
    scores: str | None  # only if the game is scored, and so are the stars
    record: str
    seen: int = 0
    series: str = ""
    stars: str | None = None

    @property
    def checksum(self) -> int:
        return zlib.crc32("\0".join(map(str, self)).encode())


def checked(columns: Sequence[Any]) -> Row:
    """From all the columns of the table. Raises DamagedDatabase."""
    row = Row(*columns[1:-1])
    if row.checksum != columns[-1]:
        raise DamagedDatabase("a game has changed on the disk")
    return row


def row_of(game: Game) -> Row:
    setup = game.setup
    seats = [[player.colour, clean_name(player.name), player.computer] for player in setup.players]
    return Row(
        id=game.id,
        date=game.date.isoformat() if game.date else None,
        setup=as_json([seats, setup.tiles, setup.practice, setup.on_screen]),
        names=as_json(sorted({name for _, name, _ in seats if name})),
        moves=len(game.moves),
        scores=as_json(list(scores(game).values())) if game.scored else None,
        record=write_game(game),
        seen=int(game.seen),
        series=game.series,
        stars=as_json(recall_in(game)) if game.scored and game.guesses else None,
    )


def entry_of(row: Row) -> Entry:
    """Raises ValueError or TypeError for a row that was garbled before it had a checksum."""
    setup = _setup_of(row.setup)
    totals = zip(setup.colours, map(int, json.loads(row.scores)), strict=True) if row.scores else ()
    stars = json.loads(row.stars) if row.stars else {}
    date = datetime.date.fromisoformat(row.date) if row.date else None
    guessed = {Colour(colour): Recall(*counts) for colour, counts in stars.items()}
    return Entry(row.id, date, setup, int(row.moves), dict(totals), bool(row.seen), guessed)


@lru_cache(maxsize=1024)
def _setup_of(column: str) -> Setup:
    seats, tiles, practice, on_screen = json.loads(column)
    players = (Player(Colour(colour), name, bot and Level(bot)) for colour, name, bot in seats)
    return Setup(tuple(players), Tiles(tiles), practice, on_screen)
