"""The game record: one text form for export, import, tests and bug reports."""

from companion.record.errors import RecordError
from companion.record.identity import identified
from companion.record.names import NAME_LIMIT, clean_name
from companion.record.reading import SIZE_LIMIT, parse_game, read_games
from companion.record.writing import write_game

__all__ = [
    "NAME_LIMIT",
    "SIZE_LIMIT",
    "RecordError",
    "clean_name",
    "identified",
    "parse_game",
    "read_games",
    "write_game",
]
