"""The tables, and how a game becomes a row and a row an entry."""

import datetime
import json
from functools import lru_cache

from companion.history.entries import Entry
from companion.record import clean_name, write_game
from companion.rules.game import Game
from companion.rules.pieces import Colour
from companion.rules.setup import Level, Player, Setup, Tiles
from companion.rules.totals import scores

VERSION = 1
PAGE_SIZE = 4096  # bytes; fixed, so that a database without its header can still be salvaged

# The record is the game. The columns between it and the id are derived from it, for listing.
SCHEMA = f"""
PRAGMA page_size = {PAGE_SIZE};
PRAGMA user_version = {VERSION};
CREATE TABLE games (
    arrival INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    date TEXT,
    setup TEXT NOT NULL,
    names TEXT NOT NULL,
    moves INTEGER NOT NULL,
    scores TEXT,
    record TEXT NOT NULL
);
CREATE INDEX games_by_names ON games (names);
CREATE TABLE resume (id TEXT NOT NULL);
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
"""

COLUMNS = {
    "games": ["arrival", "id", "date", "setup", "names", "moves", "scores", "record"],
    "resume": ["id"],
    "settings": ["key", "value"],
}


def as_json(value: object) -> str:
    """Compact, so that a row with the longest names still fits one page and can be salvaged."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def row_of(game: Game) -> tuple[str, str | None, str, str, int, str | None, str]:
    """Every column but the arrival number."""
    setup = game.setup
    seats = [[player.colour, clean_name(player.name), player.computer] for player in setup.players]
    return (
        game.id,
        game.date.isoformat() if game.date else None,
        as_json([seats, setup.tiles, setup.practice, setup.on_screen]),
        as_json(sorted({name for _, name, _ in seats if name})),
        len(game.moves),
        as_json(list(scores(game).values())) if game.scored else None,
        write_game(game),
    )


def entry_of(
    id: str, date: str | None, setup: str, moves: int, totals: str | None, current: bool
) -> Entry:
    """Raises ValueError or TypeError if a column is garbled."""
    agreed = _setup_of(setup)
    shown = totals and not current and map(int, json.loads(totals))
    return Entry(
        id=id,
        date=datetime.date.fromisoformat(date) if date else None,
        setup=agreed,
        moves=int(moves),
        scores=dict(zip(agreed.colours, shown, strict=True)) if shown else {},
        current=current,
    )


@lru_cache(maxsize=1024)
def _setup_of(column: str) -> Setup:
    seats, tiles, practice, on_screen = json.loads(column)
    players = tuple(
        Player(Colour(colour), name, Level(level) if level else None)
        for colour, name, level in seats
    )
    return Setup(players, Tiles(tiles), practice, on_screen)
