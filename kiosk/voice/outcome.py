"""How an attempt to record, or to change the recordings, can end."""

from enum import Enum, auto


class Outcome(Enum):
    DONE = auto()
    SILENT = auto()
    CLIPPED = auto()
    TOO_LONG = auto()
    NO_MICROPHONE = auto()
    NOT_SAVED = auto()
