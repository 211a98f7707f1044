"""What the players may have to be told about the store."""

from enum import Enum, auto


class StorageFault(Enum):
    """Why games are not being saved just now."""

    SLOW = auto()
    FULL = auto()
    READ_ONLY = auto()
    LOCKED = auto()
    NEWER = auto()
    """The database is a newer version's, and is left alone."""
    FAILING = auto()


class News(Enum):
    """What was found wrong, and is over."""

    DAMAGED = auto()
    """The database was moved aside with its side files. What could be read is kept."""
    GAME_UNREADABLE = auto()
    """The game to resume could not be read. It stays in the database."""
